// Keeps a board that is left open true to the player's date. What the server marked with
// data-until goes on that date, and what it marked with data-since appears.
import { today } from "./day.js";

function tick() {
  const date = today();
  for (const part of document.querySelectorAll("[data-until]")) part.hidden = date >= part.dataset.until;
  for (const part of document.querySelectorAll("[data-since]")) part.hidden = date < part.dataset.since;

  const picker = document.querySelector(".datebar [type=date]");
  if (picker.max < date) picker.max = date;

  const arrow = document.querySelector("[data-opens]");
  if (arrow?.dataset.opens <= date) {
    const link = Object.assign(document.createElement("a"), { className: "step", href: arrow.dataset.href });
    link.setAttribute("aria-label", "Next day");
    link.append(...arrow.children);
    arrow.replaceWith(link);
  }
}

setInterval(tick, 1000);
