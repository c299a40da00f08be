// A half-typed word outlasts a reload or a look at the help, where storage is allowed.
import { form } from "./board.js";
import { typedWords } from "./game.js";
import { attempt } from "./storage.js";
import { typeWord } from "./typing.js";

const { date } = document.getElementById("board").dataset;
const place = () => [date, form.edition.value, form.attempt.value, form.turn.value, ""].join();
const kept = attempt(() => sessionStorage.draft);

// The server may have put a word in the field itself.
typeWord(form.elements.guess?.value || (kept?.startsWith(place()) ? kept.split(",").pop() : ""));

addEventListener("pagehide", () => {
  const [word] = typedWords();
  attempt(() => (word ? (sessionStorage.draft = place() + word) : delete sessionStorage.draft));
});
