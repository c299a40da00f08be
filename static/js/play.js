// The board's page.
import "./typing.js";
import "./draft.js";
import "./midnight.js";
import "./fragments.js";
