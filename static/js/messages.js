// What the page says, through its one live region. Other scripts send the events "tell" and "say".
const announcer = document.getElementById("announcer");
const [toast, unseen] = announcer.children;
let timer;

// Shown and spoken. A lasting message stays until the next one.
export function tell(text, lasting = false) {
  clearTimeout(timer);
  announcer.classList.toggle("lasting", lasting);
  unseen.textContent = "";
  if (!lasting || toast.textContent !== text) toast.textContent = text;
  if (!lasting) timer = setTimeout(() => (toast.textContent = ""), 1500 + 50 * text.length);
}

// Spoken only, for what is plain to see.
export function say(text) {
  tell("");
  unseen.textContent = text;
}

document.body.addEventListener("tell", ({ detail }) => tell(detail));
document.body.addEventListener("say", ({ detail }) => say(detail));
if (toast.textContent) tell(toast.textContent);
