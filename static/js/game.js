// What each key does. The same keys give the same game at any speed: while a guess is with the
// server, keys wait in line, and then each acts just as if it had been pressed after the reply.
import { drawWords, flipping, form, playing, refuse, showReply } from "./board.js";
import { tell } from "./messages.js";
import { PATIENCE_MS, pauseAfter } from "./network.js";

const SLOW_MS = 1500;
const htmxLoaded = new Promise((done) => addEventListener("DOMContentLoaded", done));

let word = ""; // in the current row
let waiting = null; // the keys pressed since that word was sent; null if it hasn't been
let stalled = false; // the last try to send it failed
let tries = 0;
let retryTimer, slowTimer;

const edit = (text, key) => (key === "Backspace" ? text.slice(0, -1) : (text + key).slice(0, 5));

// The current row and those below it, as they will be if every word is accepted.
export function typedWords() {
  const words = waiting ? [word, ""] : [word];
  for (const key of waiting ?? []) {
    if (key !== "Enter") words.push(edit(words.pop(), key));
    else if (words.at(-1).length === 5) words.push("");
  }
  return words;
}

// A key is a small letter, "Backspace" or "Enter".
export function press(key) {
  if (!playing()) return;
  if (stalled && key === "Backspace" && typedWords().join("") === word) takeBack();

  if (waiting) {
    waiting.push(key);
    if (key === "Enter") retry();
  } else if (key !== "Enter") word = edit(word, key);
  else if (word.length === 5) {
    waiting = [];
    tries = 0;
    send();
  } else if (word || !flipping()) refuse("Not enough letters"); // or else it is an impatient second Enter
  draw();
}

// htmx posts the form and swaps the new board in. Keys can come before it has loaded.
function send() {
  if (!tries++) slowTimer = setTimeout(tell, SLOW_MS, "Still sending…", true);
  htmxLoaded.then(() => htmx.trigger(form, "send"));
}

function carryOn() {
  const verdict = showReply();
  const keys = waiting;
  waiting = null;
  if (verdict === "accepted") word = "";
  draw();
  // If the game moved on elsewhere, no turn is spent before the player has seen it.
  for (const key of keys) if (key !== "Enter" || verdict !== "stale") press(key);
}

// Sending again is safe: a guess names its turn, so the server plays it only once.
function stall(failure) {
  const { cause, explained, passing } = failure;
  stalled = true;
  if (passing) retryTimer = setTimeout(retry, pauseAfter(failure, tries));
  tell(explained ? cause : `${cause} Nothing is lost: ${passing ? "we’ll keep trying" : "press Enter again"}.`, true);
}

function endStall() {
  stalled = false;
  clearTimeout(retryTimer);
}

function retry() {
  if (!stalled) return;
  endStall();
  send();
}

// Erasing into a word that couldn't be sent makes it the player's to edit again.
function takeBack() {
  endStall();
  waiting = null;
  tell("");
}

function draw() {
  form.classList.toggle("sending", !!waiting);
  drawWords(typedWords());
  form.dispatchEvent(new Event("typed"));
}

form.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.guess = word;
  detail.timeout = PATIENCE_MS * tries;
});

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  clearTimeout(slowTimer);
  // htmx counts the request as running until this event is over.
  if (detail.successful) queueMicrotask(carryOn);
});

form.addEventListener("failed", (event) => {
  event.preventDefault();
  stall(event.detail);
});

addEventListener("online", retry);
