// What would make a phone buzz: a ping or a DM that is not silent, somewhere else.
import { addressOf } from "./address.js";
import { screen } from "./connection.js";
import { byId, make } from "./dom.js";
import { plain } from "./markdown.js";

const SHOWN_MS = 5000;
const notified = new Set();
let member = null;
let timer = null;

export function notify() {
  const clear = () => byId("notification").replaceChildren();
  const switched = member !== screen.member;
  member = screen.member;
  if (switched) clear();
  for (const { id, name, kind, notification } of screen.channels) {
    if (!notification || notified.has(notification.id)) continue;
    notified.add(notification.id);
    if (switched) continue;
    const where = make("b", {}, kind === "text" ? `#${name}` : name);
    byId("notification").replaceChildren(make("a", { href: addressOf(id), click: clear }, where, " ", plain(notification.text)));
    clearTimeout(timer);
    timer = setTimeout(clear, SHOWN_MS);
  }
}
