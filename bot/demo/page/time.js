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

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = Object.entries(UNITS).find(
    ([, size]) => Math.abs(seconds) >= 2 * size || size === 1,
  );
  return new Intl.RelativeTimeFormat(screen.locale).format(Math.round(seconds / size), unit);
}

/** In one of Discord's styles. R counts down. */
export function timeElement(date, style) {
  const text = style === "R" ? relative(date) : date.toLocaleString(screen.locale, STYLES[style]);
  return make("time", { datetime: date.toISOString(), "data-relative": style === "R" }, text);
}

setInterval(() => {
  for (const time of document.querySelectorAll("time[data-relative]")) {
    time.firstChild.data = relative(new Date(time.dateTime));
  }
}, 250);
