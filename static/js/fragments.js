// For pages that use htmx: only our own replies go into the page, and a failure says why.
import { tell } from "./messages.js";
import { OFFLINE, SLOW, failureOf } from "./network.js";

const report = ({ cause, explained }) => tell(explained ? cause : `${cause} Nothing is lost: try again.`);

addEventListener("htmx:sendError", () => report({ cause: OFFLINE }));
addEventListener("htmx:timeout", () => report({ cause: SLOW }));

addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr } = detail;
  const failure = failureOf(xhr.status, (name) => xhr.getResponseHeader(name), xhr.responseText);
  if (!failure) return;
  Object.assign(detail, { shouldSwap: false, isError: true });
  report(failure);
});
