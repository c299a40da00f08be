// Where cookies or storage are blocked, merely reading them throws. Then this gives undefined.
export function attempt(use) {
  try {
    return use();
  } catch {}
}

export const hasCookie = (name, value) => attempt(() => document.cookie.split("; ").includes(`${name}=${value}`));

// Says whether the browser kept it.
export function setCookie(name, value) {
  const secure = location.protocol === "https:" ? ";secure" : "";
  attempt(() => (document.cookie = `${name}=${value};path=/;max-age=34560000;samesite=lax${secure}`));
  return hasCookie(name, value);
}
