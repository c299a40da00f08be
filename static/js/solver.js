// The solver's rows: tiles show the word, and a tap steps through the colours of its hidden field.
const STATES = { "-": "absent", Y: "present", G: "correct" };
const NEXT = { "-": "Y", Y: "G", G: "-" };
const rows = [...document.querySelectorAll(".solver-row")];

for (const row of rows) {
  const [word, colours] = row.querySelectorAll("input");
  const tiles = [...row.querySelectorAll(".tile")];
  const marks = tiles.map((_, place) => colours.value[place]?.toUpperCase()).map((mark) => (NEXT[mark] ? mark : "-"));

  const draw = () => {
    colours.value = marks.join("");
    tiles.forEach((tile, place) => {
      const letter = word.value[place] ?? "";
      tile.textContent = letter;
      tile.disabled = !letter;
      tile.dataset.state = letter && STATES[marks[place]];
      if (letter) tile.setAttribute("aria-label", `${letter.toUpperCase()}, ${tile.dataset.state}`);
    });
  };

  tiles.forEach((tile, place) =>
    tile.addEventListener("click", () => {
      marks[place] = NEXT[marks[place]];
      draw();
    }),
  );
  word.addEventListener("input", draw);
  draw();
}

document.addEventListener("click", (event) => {
  const suggestion = event.target.closest("[data-draft]")?.dataset.draft;
  if (!suggestion) return;
  event.preventDefault();
  const word = rows[rows.length - 1].querySelector("input");
  word.value = suggestion;
  word.dispatchEvent(new Event("input"));
  rows[rows.length - 1].querySelector(".tile").focus();
});
