// For pages that use htmx: only our own replies go into the page, and a failure says why.
import { tell } from "./messages.js";
import { OFFLINE, SLOW, failureOf } from "./network.js";

// Whatever made the request can take the failure over, by cancelling its "failed" event.
function report({ requestConfig }, failure) {
  if (!requestConfig.elt.dispatchEvent(new CustomEvent("failed", { detail: failure, cancelable: true }))) return;
  tell(failure.explained ? failure.cause : `${failure.cause} Nothing is lost: try again.`);
}

addEventListener("htmx:sendError", ({ detail }) => report(detail, OFFLINE));
addEventListener("htmx:timeout", ({ detail }) => report(detail, SLOW));

addEventListener("htmx:beforeSwap", ({ detail }) => {
  const failure = failureOf(detail.xhr);
  if (!failure) return;
  Object.assign(detail, { shouldSwap: false, isError: true });
  report(detail, failure);
});
