// The card of a finished game: sharing it, the time to the next puzzle, and where Tab goes.
const tell = (detail) => document.body.dispatchEvent(new CustomEvent("tell", { detail }));

// By the share sheet on a phone, or the clipboard, or else as text to select.
async function share(field) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text: field.value });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  try {
    await navigator.clipboard.writeText(field.value);
    tell("Copied to the clipboard");
  } catch {
    field.parentElement.open = true;
    field.focus();
    field.select();
    tell("Select this text to copy it");
  }
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-share], .as-text")) return;
  const field = document.getElementById("share-text");
  // The server can't know which theme "system" is.
  if (getComputedStyle(field).colorScheme.includes("dark")) field.value = field.value.replaceAll("⬜", "⬛");
  if (target.closest("[data-share]")) share(field);
});

function countDown() {
  const clock = document.querySelector("[data-countdown]");
  if (!clock) return;
  const seconds = Math.max(Math.ceil((new Date(`${clock.dataset.countdown}T00:00`) - Date.now()) / 1000), 0);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  clock.textContent = parts.map((part) => `${Math.floor(part)}`.padStart(2, 0)).join(":");
}

// The field that had the focus is gone. Moving it unasked would have the result spoken twice.
function tabToNextPuzzle(event) {
  if (event.key !== "Tab") return;
  removeEventListener("keydown", tabToNextPuzzle);
  if (event.shiftKey || event.target !== document.body) return;
  event.preventDefault();
  document.getElementById("next-puzzle").focus();
}

document.addEventListener("DOMContentLoaded", countDown);
setInterval(countDown, 1000);

document.body.addEventListener("ending-loaded", () => {
  countDown();
  addEventListener("keydown", tabToNextPuzzle);
});
