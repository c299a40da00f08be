// The site's first script: tells the server the time zone, and corrects a page drawn without it.
import { drawnForAnotherDay, zone } from "./day.js";
import { replacePage } from "./page.js";
import { hasCookie, setCookie } from "./storage.js";

const url = new URL(location);
const inAddress = url.searchParams.get("zone"); // the server prefers it to the cookie
const serverKnewZone = inAddress ? inAddress === zone() : hasCookie("zone", zone());
const cookieKept = setCookie("zone", zone());

// This can't repeat: the next page has the zone, even if the device's clock is wrong.
if (drawnForAnotherDay() && !serverKnewZone) {
  if (inAddress || !cookieKept) url.searchParams.set("zone", zone());
  replacePage(url);
}
