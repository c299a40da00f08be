// The player's own time zone and date, written as the server writes them.
const offset = () => -new Date().getTimezoneOffset();

export const zone = () => `${Intl.DateTimeFormat().resolvedOptions().timeZone}|${offset()}`;
export const today = () => new Date(Date.now() + offset() * 60000).toISOString().slice(0, 10);

// A page that answers a form has no date to compare, since loading it again would repeat the form.
export const drawnForAnotherDay = () => (document.documentElement.dataset.today ?? today()) !== today();
