// A change takes effect at once, as on a phone's own settings. The form's button still works.
const settings = document.getElementById("settings");

settings.addEventListener("change", () => {
  const root = document.documentElement;
  root.dataset.theme = settings.theme.value;
  root.toggleAttribute("data-contrast", settings.high_contrast.checked);

  const body = new URLSearchParams(new FormData(settings));
  body.set("back", "/"); // with somewhere to go, the server leaves no message for the next page
  fetch(settings.action, { method: "POST", body, redirect: "manual", keepalive: true }).catch(() => {});
});
