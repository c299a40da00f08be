// Drawing on the board and the keyboard. Letters are read from attributes, which a translator leaves alone.
import { showEnding, loadEnding } from "./finish.js";
import { say, tell } from "./messages.js";

// These match board.css.
const FLIP_MS = 1700;
const HALF_A_BOUNCE_MS = 450;
const motion = (ms) => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : ms);

export const form = document.getElementById("guess-form");
const board = () => document.getElementById("board");
const scoredRows = () => [...board().querySelectorAll("[data-word]")];
let revealTimer;

export const playing = () => board().dataset.status === "playing";
export const flipping = () => !!revealTimer;

// Writes words into the rows that have no colours yet.
export function drawWords(words) {
  board().querySelectorAll(".row:not([data-word]) .tile").forEach((tile, index) => {
    const letter = words[Math.floor(index / 5)]?.[index % 5] ?? "";
    if (tile.textContent !== letter) tile.textContent = letter;
  });
}

export function refuse(reason) {
  const row = board().querySelector(".current");
  row?.classList.remove("shake");
  row?.offsetWidth; // a reflow lets the animation start again
  row?.classList.add("shake");
  tell(reason);
}

// Plays out the board that has just been swapped in, and returns its verdict.
export function showReply() {
  const { verdict, message, outcome } = board().dataset;
  if (verdict === "accepted") {
    const row = scoredRows().pop();
    row.classList.add("flip");
    say(`${row.getAttribute("aria-label")}. ${outcome}`);
  } else if (verdict === "refused") refuse(message);
  else tell(message);

  if (!playing()) loadEnding();
  if (verdict !== "refused" || !playing()) {
    clearTimeout(revealTimer);
    revealTimer = setTimeout(afterFlip, motion(verdict === "accepted" ? FLIP_MS : 0));
  }
  return verdict;
}

function afterFlip() {
  const { status, outcome } = board().dataset;
  revealTimer = null;
  paintKeys();
  document.body.dispatchEvent(new Event("board-changed", { bubbles: true }));
  if (status === "won") scoredRows().pop().classList.replace("flip", "bounce");
  if (!playing()) setTimeout(showEnding, motion(status === "won" ? HALF_A_BOUNCE_MS : 0), outcome);
}

// Worst first, so that each key is left with the best colour its letter has had.
function paintKeys() {
  for (const key of document.querySelectorAll("[data-best]")) {
    delete key.dataset.best;
    key.removeAttribute("aria-label");
  }
  for (const state of ["absent", "present", "correct"]) {
    for (const row of scoredRows()) {
      [...row.dataset.word].forEach((letter, place) => {
        if (row.children[place].dataset.state !== state) return;
        const key = document.querySelector(`[data-key=${letter}]`);
        key.dataset.best = state;
        key.setAttribute("aria-label", `${letter.toUpperCase()}, ${state}`);
      });
    }
  }
}
