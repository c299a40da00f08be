// The hints panel: closing it, saying its count, and typing a suggestion.
import { say } from "./messages.js";

const coach = document.getElementById("coach");

coach.addEventListener("click", (event) => {
  const word = event.target.closest("[data-draft]")?.dataset.draft;
  if (word) {
    document.body.dispatchEvent(new CustomEvent("type-word", { detail: word }));
    say(`${word} typed. Press Enter to play it.`);
  } else if (event.target.id === "close-hints") {
    coach.replaceChildren();
    if (!event.detail) document.getElementById("hint")?.focus();
  } else return;
  event.preventDefault();
});

// Only when asked for: after a guess, the live region is busy with the colours.
coach.addEventListener("htmx:afterSwap", ({ detail }) => {
  const count = document.getElementById("words-left");
  const { triggeringEvent: cause, elt } = detail.requestConfig;
  if (!count || cause?.type === "board-changed") return;
  say(count.textContent);
  // The button that was pressed is gone, and the words are at the top.
  if (elt.matches(".methods")) coach.querySelector("[data-draft]")?.focus();
});

// A second tap on Hint closes the panel.
document.getElementById("hint")?.addEventListener("htmx:beforeRequest", (event) => {
  if (!coach.firstElementChild) return;
  event.preventDefault();
  coach.replaceChildren();
});
