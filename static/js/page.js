// What every page does before its first paint, on the site and in a frame.
import "./menus.js";

document.documentElement.classList.add("js");

// On Back, WebKit shows a page as it was left despite no-store: a calendar without the last game.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Loads the right page without showing this one.
export function replacePage(url) {
  document.documentElement.hidden = true;
  url.href === location.href ? location.reload() : location.replace(url);
}
