// The channel's messages. A wide window has the private ones in a column of their own.
import { screen } from "./connection.js";
import { byId, show } from "./dom.js";
import { plain } from "./markdown.js";
import { messagePart } from "./message.js";

export const wide = matchMedia("(min-width: 1100px)");
const phone = matchMedia("(max-width: 760px)");
const SMALLEST_SCALE = 0.6;
const NEAR_END = 40;

class Timeline {
  following = true;
  scale = 1;

  constructor(element) {
    this.element = element;
    this.list = element.querySelector(".messages");
    element.addEventListener("scroll", () => {
      if (element.scrollTop === this.placedAt) return;
      this.following = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END;
      this.placedAt = null;
    });
    new ResizeObserver(() => this.place()).observe(element);
  }

  show(messages, inDm) {
    const newest = messages.at(-1);
    if (newest?.id !== this.newest && newest?.private) this.following = true;
    this.newest = newest?.id;
    show(this.list, messages.map((message) => messagePart(message, inDm)));
    this.place();
  }

  /** Shows the end, with pictures made smaller if that keeps the table in sight too. */
  place() {
    const { element, list } = this;
    if (!this.following || !list.lastChild) return;
    const table = [...list.querySelectorAll(".table")].at(-1);
    // If a long round of moves will not fit, the prompt and all below it still may.
    const prompt = table?.querySelector(".text > p:has(.mention)") ?? table?.querySelector(".picture");
    const fitting = [table, table?.querySelector(".text"), prompt, list.lastChild].filter(Boolean).map((first) => this.scaleFor(first));
    const scale = fitting.find((scale) => scale >= SMALLEST_SCALE) ?? 1;
    // Growing by little steps would only make the page twitch.
    if (scale < this.scale || scale > this.scale + 0.1 || scale === 1) this.scale = scale;
    list.style.setProperty("--scale", this.scale);
    element.scrollTop = element.scrollHeight;
    this.placedAt = element.scrollTop;
  }

  /** The size of pictures at which everything from `first` on fits. */
  scaleFor(first) {
    const scaled = phone.matches ? ":not(.panel) > .picture" : ".picture";
    const { top } = first.getBoundingClientRect();
    const boxes = [...this.list.querySelectorAll(scaled)].map((p) => p.getBoundingClientRect());
    const pictures = boxes.filter((box) => box.top >= top).reduce((sum, box) => sum + box.height, 0);
    const rest = this.list.parentElement.getBoundingClientRect().bottom - top - pictures;
    const scale = (this.scale * (this.element.clientHeight - rest)) / pictures;
    return Math.min(1, Math.floor(scale * 50) / 50);
  }
}

const everyones = new Timeline(byId("public"));
const yours = new Timeline(byId("private"));
let place = null;
let told = new Map();

export function follow() {
  everyones.following = yours.following = true;
}

export function showMessages(channel) {
  const { messages } = screen;
  const moved = place !== `${screen.member} ${channel.id}`;
  place = `${screen.member} ${channel.id}`;
  if (moved) follow();
  const focused = document.activeElement.closest("article");
  const aside = (message) => wide.matches && message.private;
  const { list } = wide.matches ? yours : everyones;
  if (list.previousSibling !== byId("tips")) list.before(byId("tips"));
  byId("tips").hidden = wide.matches ? messages.some(aside) : messages.length > 0;
  byId("beginning").textContent = beginning(channel);
  everyones.show(messages.filter((message) => !aside(message)), channel.kind === "dm");
  yours.show(messages.filter(aside), false);
  keepFocus(focused);
  speak(moved ? [] : messages.filter(({ id, text }) => told.get(id) !== text));
  told = new Map(messages.map(({ id, text }) => [id, text]));
}

function beginning({ kind, name }) {
  if (kind === "dm") return `This is the start of your direct messages with ${name}.`;
  return kind === "thread" ? `This is the start of ${name}.` : `Welcome to #${name}. Type / to see the commands.`;
}

/** A control that goes leaves the keyboard on its message, not at the top of the page. */
function keepFocus(article) {
  if (!article || document.activeElement !== document.body) return;
  (article.isConnected ? article : everyones.element).focus({ preventScroll: true });
}

function speak(messages) {
  if (!messages.length) return;
  byId("spoken").textContent = messages.map(({ author, text }) => `${author}: ${plain(text)}`).join(" ");
}
