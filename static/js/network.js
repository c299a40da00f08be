// Naming what went wrong with a request, and when to try it again.
export const OFFLINE = { cause: "No connection.", passing: true };
export const SLOW = { cause: "The server is slow to answer.", passing: true };
export const PATIENCE_MS = 20000;

// Nothing, if the reply is a part of our own page. A `passing` failure is worth another try.
export function failureOf(xhr) {
  const { status, responseText: text } = xhr;
  const header = (name) => xhr.getResponseHeader(name);
  const ours = header("X-Fragment");
  const plain = header("Content-Type")?.startsWith("text/plain");
  const busy = [408, 429, 502, 503, 504].includes(status);
  const seconds = +header("Retry-After");
  if (plain && status >= 400 && text) return { cause: text, explained: true, passing: busy, seconds };
  if (busy) return { cause: "The server is busy.", passing: true, seconds };
  if (!ours && (status < 500 || status === 511)) return { cause: "Your Wi-Fi may want you to sign in.", passing: true };
  if (status !== 200 && status !== 422) return { cause: "The server had a problem." };
}

// As long as the server asked for; or else 2, 4, 8 and then 16 seconds.
export const pauseAfter = (failure, tries) => 1000 * (failure.seconds || 2 ** Math.min(tries, 4));
