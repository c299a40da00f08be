// Arrow keys move between the days of the month.
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

document.querySelector(".month").addEventListener("keydown", (event) => {
  if (!STEPS[event.key] || event.altKey || event.metaKey) return;
  const days = [...document.querySelectorAll("a.day")];
  event.preventDefault();
  days[days.indexOf(event.target) + STEPS[event.key]]?.focus();
});
