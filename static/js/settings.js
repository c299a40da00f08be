// A change is saved at once, in a cookie written here: Back can't overtake it, and it needs no network.
import { chosenIn, showLook } from "./look.js";
import { setCookie } from "./storage.js";

const form = document.getElementById("settings");
const status = document.getElementById("saved");

form.addEventListener("change", () => {
  const chosen = chosenIn(form);
  showLook(chosen);
  const kept = setCookie("new_preferences", new URLSearchParams(chosen));
  status.textContent = kept ? "Saved on this device." : "Not saved: your browser blocks this site’s cookies.";
  status.classList.toggle("danger", !kept);
});
