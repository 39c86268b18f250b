import { screen } from "./connection.js";
import { make } from "./dom.js";

const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** The server's time, which is ahead by what has been skipped. */
export const now = () => new Date(Date.now() + 1000 * (screen.skipped ?? 0));

function relative(date) {
  const seconds = (date - now()) / 1000;
  const [unit, size] = Object.entries(UNITS).find(
    ([, size]) => Math.abs(seconds) >= 2 * size || size === 1,
  );
  return new Intl.RelativeTimeFormat(screen.locale).format(Math.round(seconds / size), unit);
}

/** As over a message: with its date, unless that is today's. */
function sent(date) {
  const today = date.toDateString() === now().toDateString();
  return date.toLocaleString(screen.locale, today ? STYLES.t : { ...STYLES.d, ...STYLES.t });
}

const CHANGING = { R: relative, sent };

/** In one of Discord's styles, or "sent". R counts down. */
export function timeElement(date, style) {
  const text = CHANGING[style]?.(date) ?? date.toLocaleString(screen.locale, STYLES[style]);
  return make("time", { datetime: date.toISOString(), "data-style": style }, text);
}

let today = now().toDateString();

setInterval(() => {
  const styles = today === now().toDateString() ? ["R"] : Object.keys(CHANGING);
  today = now().toDateString();
  for (const style of styles) {
    for (const time of document.querySelectorAll(`time[data-style="${style}"]`)) {
      time.firstChild.data = CHANGING[style](new Date(time.dateTime));
    }
  }
}, 250);
