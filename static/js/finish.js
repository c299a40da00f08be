// When a game ends: fetching its card while the tiles flip, and putting it in the keyboard's place.
import { pauseAfter } from "./network.js";

const placeholder = document.getElementById("ending");
let tries = 0;

export const loadEnding = () => htmx.trigger(placeholder, "game-over");

const load = (file) => new Promise((onload) => document.head.append(Object.assign(file, { onload })));

// The card comes with its own style and script. Until all three are here, the placeholder gives the outcome.
placeholder.addEventListener("htmx:afterRequest", async ({ detail: { elt, successful, xhr } }) => {
  if (elt !== placeholder || !successful) return;
  const parts = [...document.createRange().createContextualFragment(xhr.responseText).children];
  const card = parts.pop();
  await Promise.all(parts.map(load));
  placeholder.replaceWith(card);
  htmx.process(card); // for the parts that other pages add to it
  document.body.dispatchEvent(new Event("ending-loaded"));
});

placeholder.addEventListener("failed", (event) => {
  event.preventDefault();
  if (event.detail.passing) setTimeout(loadEnding, pauseAfter(event.detail, ++tries));
});

export function showEnding(outcome) {
  document.querySelector("main").classList.add("over");
  placeholder.firstElementChild.textContent = outcome;
}
