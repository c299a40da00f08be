// Sending a guess, and showing what came back. The timings match board.css.
const FLIP_MS = 1700;
const BOUNCE_MS = 900;
const motion = (ms) => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : ms);
let revealTimer, retryTimer;

function refuse(reason) {
  const row = board().querySelector(".current");
  row?.classList.remove("shake");
  row?.offsetWidth; // a reflow lets the animation start again
  row?.classList.add("shake");
  tell(reason);
}

// Worst first, so that each key is left with the best colour its letter has had.
function paintKeys() {
  for (const state of ["absent", "present", "correct"]) {
    for (const { textContent: letter } of board().querySelectorAll(`[data-state=${state}]`)) {
      const key = keyboard.querySelector(`[data-key=${letter}]`);
      key.dataset.best = state;
      key.setAttribute("aria-label", `${letter.toUpperCase()}, ${state}`);
    }
  }
}

function showEnding() {
  document.querySelector("main").classList.add("over");
  field.parentElement.hidden = true;
  htmx.trigger("body", "game-over");
}

function showReply() {
  const { verdict, message, outcome, status } = board().dataset;
  const accepted = verdict === "accepted";
  const row = [...board().querySelectorAll("[role=img]")].pop();
  setDraft(accepted && field.value === inFlight ? "" : field.value);

  if (accepted) {
    row.classList.add("flip");
    say(`${row.getAttribute("aria-label")}. ${outcome}`);
  } else if (verdict === "refused") refuse(message);
  else tell(message);

  clearTimeout(revealTimer);
  revealTimer = setTimeout(() => {
    paintKeys();
    htmx.trigger("body", "board-changed");
    if (status === "won") row.classList.replace("flip", "bounce");
    if (status !== "playing") setTimeout(showEnding, motion(status === "won" ? BOUNCE_MS / 2 : 0));
  }, motion(accepted ? FLIP_MS : 0));
  return accepted;
}

// The server says when to try again after an outage, so play resumes by itself.
function retryLater(xhr, word) {
  const seconds = xhr.status === 503 && +xhr.getResponseHeader("Retry-After");
  if (seconds) retryTimer = setTimeout(() => field.value === word && press("Enter"), 1000 * seconds);
}

form.addEventListener("htmx:beforeRequest", (event) => {
  clearTimeout(retryTimer);
  if (field.value.length === 5) return (inFlight = field.value);
  event.preventDefault();
  refuse("Not enough letters");
});

form.addEventListener("htmx:afterRequest", ({ detail: { successful, xhr } }) => {
  const accepted = successful && showReply();
  retryLater(xhr, inFlight);
  inFlight = null;
  // htmx counts the request as running until this event is over, and would drop another.
  queueMicrotask(() => releaseHeldKeys(accepted));
});
