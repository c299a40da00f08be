// Keeps what has been chosen in every part of the lab in the address, as the parts are replaced.
let drawnFor = location.search;

document.addEventListener("htmx:afterSwap", () => {
  const states = [...document.querySelectorAll(".part")].map((part) => part.dataset.choices);
  const address = new URL(location);
  address.search = states.filter(Boolean).join("&");
  address.hash = "";
  if (address.search !== location.search) history.pushState(null, "", address);
  drawnFor = location.search;
});

// Back and Forward change only the address, so the server draws the page for it.
addEventListener("popstate", () => location.search !== drawnFor && location.reload());
