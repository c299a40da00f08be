// What the page says, through its one live region.
const [toast, unseen] = document.getElementById("announcer").children;
let toastTimer;

// Shown and spoken. A lasting message stays until the next one.
function tell(text, lasting) {
  clearTimeout(toastTimer);
  unseen.textContent = "";
  toast.textContent = text;
  if (!lasting) toastTimer = setTimeout(() => (toast.textContent = ""), 1500 + 50 * text.length);
}

// Spoken only, for what is plain to see.
function say(text) {
  tell("");
  unseen.textContent = text;
}

if (toast.textContent) tell(toast.textContent);

// The app explains a failure in plain text. Anything else came from a proxy, or never came.
const explanation = (xhr) =>
  xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (explanation(detail.xhr)) Object.assign(detail, { shouldSwap: false, isError: true });
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful, elt } }) => {
  if (successful) return;
  const cause = xhr.status ? "The server had a problem." : "No connection.";
  tell(explanation(xhr) || `${cause} Nothing is lost: try again.`, elt.id === "guess-form");
});
