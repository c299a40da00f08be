// When a game ends: fetching its card while the tiles flip, and putting it in the keyboard's place.
import { ask, pauseAfter } from "./network.js";

const placeholder = document.getElementById("ending");

const load = (file) =>
  new Promise((onload) => document.head.append(Object.assign(file, { onload })));

// The card comes with its own style and script. Until all three are here, the placeholder gives the outcome.
export async function loadEnding(form, tries = 1) {
  const url = new URL(placeholder.dataset.from, location);
  url.search = new URLSearchParams(new FormData(form)); // its hidden fields name the game
  url.searchParams.delete("guess");
  const { parts, failure } = await ask(url, tries);
  if (failure) return failure.passing && setTimeout(loadEnding, pauseAfter(failure, tries), form, tries + 1);
  const card = parts.pop();
  await Promise.all(parts.map(load));
  placeholder.replaceWith(card);
  window.htmx?.process(card); // for the parts that other pages add to it
  document.body.dispatchEvent(new Event("ending-loaded"));
}

export function showEnding(outcome) {
  document.querySelector("main").classList.add("over");
  placeholder.firstElementChild.textContent = outcome;
}
