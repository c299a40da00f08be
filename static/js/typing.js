// Typing. The form's own field holds the word; the tiles of the current row only show it.
const form = document.getElementById("guess-form");
const field = form.elements.guess;
const board = () => document.getElementById("board");
const playing = () => board().dataset.status === "playing";

let inFlight = null; // the word being scored
let heldKeys = []; // pressed meanwhile
let controlOwnsEnter = false;

function setDraft(text) {
  const word = text.replace(/[^a-z]/gi, "").slice(0, 5);
  if (field.value !== word) field.value = word;
  board().querySelectorAll(".current .tile").forEach((tile, place) => {
    if (tile.textContent !== (word[place] ?? "")) tile.textContent = word[place] ?? "";
  });
}

function press(key) {
  if (!playing()) return;
  if (inFlight) heldKeys.push(key);
  else if (key === "Enter") form.querySelector("button").click();
  else setDraft(key === "Backspace" ? field.value.slice(0, -1) : field.value + key);
}

// An Enter with no new word before it is an impatient second press.
function releaseHeldKeys(afterSuccess) {
  for (const key of heldKeys.splice(0)) {
    if (key !== "Enter" || (afterSuccess && field.value)) press(key);
  }
}

// A control that was clicked keeps the focus, but only one reached by keyboard expects Enter.
document.addEventListener("focusin", ({ target }) => {
  controlOwnsEnter = target !== field && target.matches(":focus-visible");
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const composing = event.isComposing || event.keyCode === 229;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const elsewhere = target !== field && target.matches("input, select, textarea");
  if (composing || modified || elsewhere || !playing() || !/^([a-zA-Z]|Enter|Backspace)$/.test(key)) return;
  if (key === "Enter" && controlOwnsEnter && target !== document.body) return;
  // In the field itself the browser edits, so that a screen reader echoes the letters.
  if (target === field && key !== "Enter" && !inFlight) return;
  event.preventDefault();
  controlOwnsEnter = false;
  if (key !== "Enter" || !event.repeat) press(key);
});

// Two thumbs overlap, which loses clicks; so a touch counts when it lifts, and its click is cancelled.
function pressOnScreen({ target }) {
  const key = target.closest("[data-key]")?.dataset.key;
  if (key) press(key);
}

const keyboard = document.getElementById("keyboard");
let touched = false;
keyboard?.addEventListener("pointerup", (event) => {
  touched = event.pointerType === "touch";
  if (touched) pressOnScreen(event);
});
keyboard?.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
keyboard?.addEventListener("click", (event) => {
  if (!touched || !event.detail) pressOnScreen(event);
});

// A half-typed word outlasts a reload or a look at the help, where storage is allowed.
function keepDraft() {
  const place = () => [board().dataset.date, form.edition.value, form.attempt.value, form.turn.value, ""].join();
  try {
    const storage = sessionStorage;
    if (storage.draft?.startsWith(place())) field.value ||= storage.draft.split(",").pop();
    addEventListener("pagehide", () => field.value ? (storage.draft = place() + field.value) : delete storage.draft);
  } catch {}
}

if (field) {
  keepDraft();
  field.addEventListener("input", (event) => event.isComposing || setDraft(field.value));
  field.addEventListener("compositionend", () => setDraft(field.value));
  setDraft(field.value);
}
