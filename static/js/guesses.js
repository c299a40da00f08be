// Sending a guess, and showing what came back. The timings match board.css.
const FLIP_MS = 1700;
const BOUNCE_MS = 900;
const motion = (ms) => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : ms);
const SLOW_MS = 1500;
let revealTimer, retryTimer, slowTimer;

function refuse(reason) {
  const row = board().querySelector(".current");
  row?.classList.remove("shake");
  row?.offsetWidth; // a reflow lets the animation start again
  row?.classList.add("shake");
  tell(reason);
}

// Worst first, so that each key is left with the best colour its letter has had.
function paintKeys() {
  for (const key of keyboard.querySelectorAll("[data-best]")) {
    delete key.dataset.best;
    key.removeAttribute("aria-label");
  }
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
  document.querySelector(".meanwhile")?.replaceChildren(board().dataset.outcome);
  addEventListener("keydown", tabToEnding);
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
    revealTimer = null;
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
  if (field.value.length === 5) {
    inFlight = field.value;
    slowTimer = setTimeout(tell, SLOW_MS, "Still sending…", true);
    return;
  }
  event.preventDefault();
  // With no letters, while tiles flip, it is an impatient second Enter.
  if (field.value || !revealTimer) refuse("Not enough letters");
});

form.addEventListener("htmx:afterRequest", ({ detail: { successful, xhr } }) => {
  clearTimeout(slowTimer);
  const accepted = successful && showReply();
  retryLater(xhr, inFlight);
  inFlight = null;
  // htmx counts the request as running until this event is over, and would drop another.
  queueMicrotask(() => releaseHeldKeys(accepted));
});

// The field that had the focus is gone. Moving it unasked would have the result spoken twice.
function tabToEnding(event) {
  if (event.key !== "Tab") return;
  removeEventListener("keydown", tabToEnding);
  const main = document.querySelector("#ending .primary");
  if (event.shiftKey || !main || event.target !== document.body) return;
  event.preventDefault();
  main.focus();
}
