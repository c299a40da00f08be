// The hints panel. This module arrives with the first hint, and runs once however many follow.
const coach = document.getElementById("coach");
const button = document.getElementById("hint");
const find = (selector) => coach.querySelector(selector);
const send = (name, detail) => document.body.dispatchEvent(new CustomEvent(name, { detail }));
const followsGuess = ({ requestConfig }) => requestConfig?.triggeringEvent?.type === "board-changed";
const close = () => find(".hints")?.remove();

// A phone has room for one reason: the first word's, and then that of the word last chosen.
function explain(suggestion) {
  if (!suggestion) return;
  find(".explained")?.classList.remove("explained");
  suggestion.classList.add("explained");
  find("#reason").textContent = suggestion.dataset.reason;
}

function announce() {
  send("say", [find("#words-left"), find(".clues")].map((part) => part?.textContent ?? "").join(" "));
}

coach.addEventListener("click", (event) => {
  const suggestion = event.target.closest("[data-draft]");
  if (suggestion) {
    explain(suggestion);
    send("type-word", suggestion.dataset.draft);
    send("say", `${suggestion.dataset.draft} typed. Press Enter to play it.`);
  } else if (event.target.id === "close-hints") {
    close();
    if (!event.detail) button?.focus(); // it was closed by keyboard
  } else return;
  event.preventDefault();
});

coach.addEventListener("focusin", ({ target }) => explain(target.closest("[data-draft]")));

coach.addEventListener("htmx:afterSwap", ({ detail }) => {
  explain(find("[data-draft]"));
  // After a guess, the live region is busy with the colours.
  if (followsGuess(detail) || !find(".hints")) return;
  announce();
  // The button that was pressed is gone.
  (find("[data-draft]") ?? find(".clues"))?.focus({ preventScroll: true });
});

// Last turn's hints go at once, and the panel too if this turn's count does not come.
document.body.addEventListener("board-changed", () => {
  if (!find(".hints")) return;
  coach.querySelectorAll(".advice, form").forEach((part) => part.remove());
  find(".hints").classList.remove("with-words");
  find("#words-left").textContent = "Counting the words left…";
});

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  coach.addEventListener(failure, ({ detail }) => followsGuess(detail) && queueMicrotask(close));
}

// A second tap on Hint closes the panel.
button?.addEventListener("htmx:beforeRequest", (event) => {
  if (!find(".hints")) return;
  event.preventDefault();
  close();
});

explain(find("[data-draft]"));
announce();
