// A frame's first script. A frame can't count on cookies, so each request names the reader: their
// token, time zone and settings. The token stays out of the address bar and of links, which people copy.
import { drawnForAnotherDay, zone } from "./day.js";
import { chosenIn, showLook } from "./look.js";
import { replacePage } from "./page.js";
import { attempt } from "./storage.js";

const { token: drawnFor, today: canReload } = document.documentElement.dataset;
const here = new URL(location);
const named = Object.fromEntries(here.searchParams);

// The tab's history remembers the reader through a reload, even where storage is blocked.
const ownToken = history.state?.token ?? attempt(() => localStorage.token);
const token = (canReload && !named.token && ownToken) || drawnFor;

// Only those that the reader changed: the rest are the host's to choose.
const settings = attempt(() => JSON.parse(localStorage.settings)) ?? history.state?.settings ?? {};
const reader = () => ({ ...settings, token, zone: zone() });

function withReader(address) {
  const url = new URL(address, location);
  for (const [name, value] of Object.entries(reader())) url.searchParams.set(name, value);
  return url;
}

function withoutReader(address) {
  const url = new URL(address);
  for (const name of ["token", "zone"]) url.searchParams.delete(name);
  return url;
}

const staysInFrame = (link) => link.origin === location.origin && !link.target;

function cleanLinks() {
  for (const link of [...document.links].filter(staysInFrame)) link.href = withoutReader(link.href);
}

function remember() {
  history.replaceState({ token, settings }, "", withoutReader(location));
  attempt(() => (localStorage.settings = JSON.stringify(settings)));
}

// None of these can repeat: the next address has all that this one lacks.
const wrongReader = token !== drawnFor && !named.token;
const wrongSettings = Object.entries(settings).some(([name, value]) => named[name] !== value);
const wrongDay = drawnForAnotherDay() && named.zone !== zone();

if (canReload && (wrongReader || wrongSettings || wrongDay)) replacePage(withReader(here));
else remember();

// A token that arrived in the address may be someone else's.
if (!named.token) attempt(() => (localStorage.token ??= token));

new MutationObserver(cleanLinks).observe(document, { childList: true, subtree: true });

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !staysInFrame(link) || event.defaultPrevented) return;
  event.preventDefault();
  location.assign(withReader(link.href));
});

addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of Object.entries(reader())) formData.set(name, value);
});

addEventListener("htmx:configRequest", ({ detail }) => (detail.path = withReader(detail.path).href));

addEventListener("change", ({ target: { form, name } }) => {
  if (form?.id !== "settings") return;
  const chosen = chosenIn(form);
  showLook(chosen);
  settings[name] = chosen[name];
  remember();
});
