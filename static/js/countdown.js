// The time to the player's own midnight, and then the link to the new day.
function tick() {
  const countdown = document.querySelector("[data-countdown]");
  if (!countdown) return;
  const left = new Date(`${countdown.dataset.countdown}T00:00`) - Date.now();
  const seconds = Math.ceil(left / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  countdown.lastChild.textContent = parts.map((part) => `${Math.floor(part)}`.padStart(2, 0)).join(":");
  countdown.hidden = left <= 0;
  countdown.nextElementSibling.hidden = left > 0;
  if (left <= 0) document.getElementById("today")?.remove();
}

tick();
setInterval(tick, 1000);
document.addEventListener("htmx:afterSwap", tick);
