// The solver's rows: tiles show the word, and a tap steps through the colours of its hidden field.
const STATES = { "-": "absent", Y: "present", G: "correct" };
const NEXT = { "-": "Y", Y: "G", G: "-" };
const ALL_GREY = "-----";

const rows = [...document.querySelectorAll(".solver-row")].map((element) => {
  const [word, colours] = element.querySelectorAll("input");
  return { element, word, colours, tiles: [...element.querySelectorAll(".tile")] };
});
const lostAnswer = document.getElementById("lost-answer");
let suggested = null; // the row that a suggestion filled, until the player touches it

function marksOf({ colours, tiles }) {
  const typed = colours.value.trim().toUpperCase();
  return tiles.map((_, place) => (NEXT[typed[place]] ? typed[place] : "-"));
}

// How many rows there are up to the last one that holds a word.
const rowsInUse = () => rows.map((row) => row.word.value !== "").lastIndexOf(true) + 1;

function drawTiles(row) {
  const marks = marksOf(row);
  row.colours.value = marks.join("");
  row.tiles.forEach((tile, place) => {
    const letter = row.word.value[place] ?? "";
    tile.textContent = letter;
    tile.disabled = !letter;
    tile.dataset.state = letter && STATES[marks[place]];
    tile.setAttribute("aria-label", letter ? `${letter.toUpperCase()}, ${tile.dataset.state}` : `Letter ${place + 1}`);
  });
}

// One empty row follows those in use, so that the suggestions stay in sight.
function draw() {
  const used = rowsInUse();
  rows.forEach(drawTiles);
  const won = rows[used - 1]?.colours.value === "GGGGG";
  rows.forEach((row, place) => (row.element.hidden = place >= (won ? used : used + 1)));
  lostAnswer.hidden = won || used < rows.length;
  document.getElementById("solve").textContent = won || used === rows.length ? "Review the game" : "Suggest a guess";
}

for (const row of rows) {
  row.word.addEventListener("input", () => {
    if (!row.word.value) row.colours.value = ALL_GREY;
    suggested = null;
    draw();
  });
  row.tiles.forEach((tile, place) =>
    tile.addEventListener("click", () => {
      const marks = marksOf(row);
      marks[place] = NEXT[marks[place]];
      row.colours.value = marks.join("");
      suggested = null;
      draw();
    }),
  );
}

// A suggestion takes a fresh row, or the place of an earlier suggestion that is still untouched.
document.addEventListener("click", (event) => {
  const suggestion = event.target.closest("[data-draft]")?.dataset.draft;
  if (!suggestion) return;
  event.preventDefault();
  suggested ??= rows[rowsInUse()];
  if (!suggested) return;
  suggested.word.value = suggestion;
  suggested.colours.value = ALL_GREY;
  draw();
  suggested.tiles[0].focus();
});

draw();
