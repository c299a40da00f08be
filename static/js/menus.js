// A menu opens without a script; this closes it on Escape or a tap elsewhere.
function closeMenus({ type, key, target }) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (key === "Escape") menu.firstElementChild.focus();
    if (key === "Escape" || (type === "pointerdown" && !menu.contains(target))) menu.open = false;
  }
}

document.addEventListener("keydown", closeMenus);
document.addEventListener("pointerdown", closeMenus);
