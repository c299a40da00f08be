// Runs before the first paint: tells the server the time zone, and corrects a page that is out of date.
{
  const root = document.documentElement;
  root.classList.add("js");

  // On Back, WebKit shows a page as it was left despite no-store: a calendar without the last game.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const now = new Date();
  const offset = -now.getTimezoneOffset();
  const zone = `${Intl.DateTimeFormat().resolvedOptions().timeZone}|${offset}`;
  const today = new Date(+now + offset * 60000).toISOString().slice(0, 10);
  const url = new URL(location);

  // Where storage is blocked, merely reading it throws.
  const attempt = (use) => {
    try {
      return use();
    } catch {}
  };

  const cookieHasZone = () => attempt(() => document.cookie.includes(`zone=${zone}`));
  const hadZone = cookieHasZone();
  if (!("embedded" in root.dataset)) {
    const secure = location.protocol === "https:" ? ";secure" : "";
    attempt(() => (document.cookie = `zone=${zone};path=/;max-age=34560000;samesite=lax${secure}`));
  }

  // An embed's token is in its URL, so that a reload finds the game. It outlasts the visit if it can.
  if (root.dataset.token && !url.searchParams.has("token")) {
    const kept = attempt(() => localStorage.token);
    url.searchParams.set("token", kept || root.dataset.token);
    if (!kept) {
      attempt(() => (localStorage.token = root.dataset.token));
      history.replaceState(null, "", url);
    }
  }

  // Neither correction can repeat: each changes the thing that it tests.
  const wrongDay = root.dataset.today && root.dataset.today !== today;
  const cookieWillFixIt = wrongDay && !hadZone && cookieHasZone();
  if (wrongDay && !cookieWillFixIt && !url.searchParams.has("zone")) url.searchParams.set("zone", zone);
  if (url.href !== location.href || cookieWillFixIt) {
    root.hidden = true;
    url.href === location.href ? location.reload() : location.replace(url);
  }
}
