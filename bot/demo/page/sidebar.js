// The list of channels, and the demo's own controls.
import { addressOf, linkTo } from "./address.js";
import { act, screen } from "./connection.js";
import { byId, make, show } from "./dom.js";
import { timeElement } from "./time.js";

const SIGNS = { text: "#", thread: "", dm: "@" };

export function leave() {
  openSidebar(false);
  byId("timeline").focus();
}

function channelPart({ id, name, kind, unread, pings, archived }) {
  const label = () =>
    make(
      "span",
      { class: "label" },
      make("span", { class: "sign", "aria-hidden": "true" }, SIGNS[kind]),
      make("span", { class: "name" }, name),
      pings > 0 && make("span", { class: "badge" }, String(pings)),
    );
  // The link itself stays, so that a new message does not take the keyboard off it.
  const update = (link) => {
    link.href = addressOf(id);
    link.className = [kind, unread && "unread", archived && "archived"].filter(Boolean).join(" ");
    link.ariaCurrent = id === screen.channel ? "page" : null;
    link.ariaLabel = [name, unread && "unread", pings && `mentions: ${pings}`].filter(Boolean).join(", ");
    show(link, [{ key: "label", data: [name, pings], draw: label }]);
  };
  return { key: id, draw: () => make("a", { title: name, click: leave }), update };
}

function eventPart({ id, name, starts, location }) {
  const when = () => (starts ? timeElement(new Date(starts), "f") : "Happening now");
  const draw = () => make("a", { class: "event", ...linkTo(location), click: leave }, name, make("small", {}, when()));
  return { key: id, data: [name, starts, screen.member, screen.locale], draw };
}

const heading = (text) => ({ key: text, draw: () => make("h2", {}, text) });

function showChoices(id, choices, chosen) {
  const part = ([value, label]) => ({ key: value, draw: () => make("option", { value }, label) });
  show(byId(id), choices.map(part));
  byId(id).value = chosen;
}

let shownSettings = null;

export function showSidebar() {
  const { channels, events, member, locale, automatic, quick } = screen;
  const ofKind = (wanted) => channels.filter(({ kind }) => kind === wanted);
  // As in Discord, an archived thread leaves the list, though links still lead to it.
  const listed = (thread) => !thread.archived || thread.id === screen.channel;
  const threads = (channel) => ofKind("thread").filter((t) => t.parent === channel.id && listed(t)).reverse();
  show(byId("channels"), [
    events.length && heading("Events"),
    ...events.map(eventPart),
    heading("Direct messages"),
    ...ofKind("dm").map(channelPart),
    heading("Channels"),
    ...ofKind("text").flatMap((channel) => [channel, ...threads(channel)].map(channelPart)),
  ]);
  const pings = channels.reduce((sum, channel) => sum + channel.pings, 0);
  Object.assign(byId("menu-pings"), { textContent: pings, hidden: !pings });

  const settings = String([member, locale, automatic, quick]);
  if (settings === shownSettings) return;
  shownSettings = settings;
  showChoices("member", screen.members.map((name) => [name, name]), member);
  showChoices("language", screen.languages, locale);
  byId("automatic").checked = automatic;
  byId("quick").checked = quick;
}

export function openSidebar(open) {
  document.body.classList.toggle("sidebar-open", open);
  byId("menu").setAttribute("aria-expanded", open);
  if (open) byId("channels").querySelector("[aria-current]").focus();
}

byId("menu").addEventListener("click", () => openSidebar(true));
byId("shade").addEventListener("click", () => openSidebar(false));
byId("sidebar").addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  openSidebar(false);
  byId("menu").focus();
});
byId("member").addEventListener("change", ({ target }) => {
  const inDm = screen.channels.some(({ id, kind }) => id === screen.channel && kind === "dm");
  location.hash = addressOf(inDm ? "dm" : screen.channel, target.value);
});
byId("language").addEventListener("change", ({ target }) => act({ do: "language", locale: target.value }));
for (const id of ["automatic", "quick"]) {
  byId(id).addEventListener("change", ({ target }) => act({ do: id, on: target.checked }));
}
byId("chatter").addEventListener("click", () => {
  leave();
  act({ do: "chatter" });
});
