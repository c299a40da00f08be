// Asking the server for part of a page, and naming what went wrong.
export const OFFLINE = "No connection.";
export const SLOW = "The server is slow to answer.";
const PATIENCE_MS = 20000;

// Nothing, if the reply is a part of our own page. A `passing` failure is worth another try.
export function failureOf(status, header, text) {
  const ours = header("X-Fragment");
  const plain = header("Content-Type")?.startsWith("text/plain");
  const busy = [408, 429, 502, 503, 504].includes(status);
  const seconds = +header("Retry-After");
  if (plain && status >= 400 && text) return { cause: text, explained: true, passing: busy, seconds };
  if (busy) return { cause: "The server is busy.", passing: true, seconds };
  if (!ours && (status < 500 || status === 511)) return { cause: "Your Wi-Fi may want you to sign in.", passing: true };
  if (status !== 200 && status !== 422) return { cause: "The server had a problem." };
}

// Resolves to { parts } or { failure }. Each further try waits longer for its reply.
export async function ask(url, tries, options) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS * tries);
  try {
    const reply = await fetch(url, { ...options, headers: { "HX-Request": "true" }, signal: request.signal });
    const text = await reply.text();
    const failure = failureOf(reply.status, (name) => reply.headers.get(name), text);
    return failure ? { failure } : { parts: [...document.createRange().createContextualFragment(text).children] };
  } catch {
    return { failure: { cause: request.signal.aborted ? SLOW : OFFLINE, passing: true } };
  } finally {
    clearTimeout(timer);
  }
}

// As long as the server asked for; or else 2, 4, 8 and then 16 seconds.
export const pauseAfter = (failure, tries) => 1000 * (failure.seconds || 2 ** Math.min(tries, 4));
