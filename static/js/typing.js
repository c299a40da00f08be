// Turning a keyboard, a thumb or the text field into the game's keys.
import { form, playing } from "./board.js";
import { press, typedWords } from "./game.js";
import { tell } from "./messages.js";

const field = form.elements.guess; // for screen readers, and the keyboards that they bring up
const keyboard = document.getElementById("keyboard");
const lettersOf = (text) => text.toLowerCase().replace(/[^a-z]/g, "").slice(0, 5);

// Greek and Hebrew keyboards have punctuation on these letters' keys.
const PUNCTUATED = [";KeyQ", ":KeyQ", "/KeyQ", "'KeyW"];

let controlOwnsEnter = false;
let composing = false;
let touched = false;

// Presses the keys that turn the word being typed into this one.
export function typeWord(text) {
  const [word, typed] = [lettersOf(text), typedWords().at(-1)];
  let kept = typed.length;
  for (; !word.startsWith(typed.slice(0, kept)); kept--) press("Backspace");
  [...word.slice(kept)].forEach(press);
}

// A Latin keyboard types what its keys say. Any other types the English letter in the same place.
function gameKey({ key, code }) {
  if (/^(Enter|Backspace)$/.test(key)) return key;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const otherAlphabet = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key) || PUNCTUATED.includes(key + code);
  if (otherAlphabet && /^Key/.test(code)) return code[3].toLowerCase();
}

// A control that was clicked keeps the focus, but only one reached by keyboard expects Enter.
document.addEventListener("focusin", ({ target }) => {
  controlOwnsEnter = target !== field && target.matches(":focus-visible");
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const elsewhere = target !== field && target.matches("input, select, textarea");
  if (event.isComposing || event.keyCode === 229 || modified || elsewhere || !playing()) return;
  const key = gameKey(event);
  if (!key) return /^\p{L}$/u.test(event.key) && tell("Words use only the letters A to Z");
  if (key === "Enter" && controlOwnsEnter && target !== document.body) return;
  // In the field the browser edits, so that a screen reader echoes the letters.
  const browserEdits = key === "Backspace" ? field.value : key === event.key.toLowerCase() && !field.value[4];
  if (target === field && browserEdits && typedWords().length === 1) return;
  event.preventDefault();
  controlOwnsEnter = false;
  if (key !== "Enter" || !event.repeat) press(key);
});

// Two thumbs overlap, which loses clicks; so a touch counts when it lifts, and its click is cancelled.
function pressOnScreen({ target }) {
  const key = target.closest("[data-key]")?.dataset.key;
  if (key) press(key);
}

keyboard?.addEventListener("pointerup", (event) => {
  touched = event.pointerType === "touch";
  if (touched) pressOnScreen(event);
});
keyboard?.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
keyboard?.addEventListener("click", (event) => {
  if (!touched || !event.detail) pressOnScreen(event);
});

// Writing to the field would end an Android keyboard's composition, and repeat its letters.
function mirror() {
  const word = typedWords().at(-1);
  if (!composing && field.value !== word) field.value = word;
}

function readField(event) {
  const text = field.value;
  composing = true; // so that the steps on the way aren't mirrored
  typeWord(text);
  composing = !!event.isComposing;
  mirror();
}

field?.addEventListener("input", readField);
field?.addEventListener("compositionend", readField);
form.addEventListener("typed", mirror);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  composing = false;
  press("Enter");
});

document.body.addEventListener("type-word", ({ detail }) => {
  controlOwnsEnter = false;
  typeWord(detail);
});
