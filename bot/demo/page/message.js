import { addressOf } from "./address.js";
import { act, screen } from "./connection.js";
import { rowParts, whileBusy } from "./controls.js";
import { byId, make, show } from "./dom.js";
import { markdown, plain } from "./markdown.js";
import { timeElement } from "./time.js";

export function avatar(name) {
  const place = screen.members.indexOf(name);
  if (place < 0) return make("img", { class: "avatar", src: "/page/icon.svg", alt: "" });
  const disc = make("span", { class: "avatar", "aria-hidden": "true" }, name[0]);
  disc.style.setProperty("--hue", place * 137);
  return disc;
}

function header({ author, command, reply, text, deleted }) {
  const line = (...parts) => make("p", { class: "header" }, parts);
  if (deleted) return line(make("em", {}, "Original message was deleted"));
  if (command) return line(make("b", {}, author), " used ", make("span", { class: "mention" }, `/${command}`));
  const click = () => byId(reply)?.scrollIntoView({ block: "nearest" });
  return line(make("b", {}, author), " ", make("span", { click }, plain(text)));
}

function askToDelete(id) {
  byId("delete").onclick = () => act({ do: "remove", message: id });
  byId("deleting").showModal();
}

function byline(message, removable) {
  const remove = () => askToDelete(message.id);
  return make(
    "p",
    { class: "byline" },
    avatar(message.author),
    make("b", {}, message.author),
    message.app && make("span", { class: "tag" }, "APP"),
    timeElement(new Date(message.time), "sent"),
    message.silent && make("span", { class: "silent", role: "img", "aria-label": "Silent message", title: "Sent without a notification" }),
    removable && make("button", { class: "delete", click: remove }, "Delete"),
  );
}

function body(message) {
  if (message.loading) return make("p", { class: "small" }, `${message.author} is thinking…`);
  if (!message.thread) return make("div", { class: "text", lang: screen.locale }, markdown(message.text));
  const name = screen.channels.find(({ id }) => id === message.thread)?.name ?? "deleted";
  return make("p", { class: "small" }, "Started a thread: ", make("a", { href: addressOf(message.thread) }, name));
}

function zoom({ target }) {
  Object.assign(byId("zoom").querySelector("img"), { src: target.src, alt: target.alt });
  byId("zoom").showModal();
}

function picturePart(key, { url, alt, size }, kind = "") {
  return {
    key,
    draw: () => make("img", { class: `picture ${kind}`, click: zoom }),
    // A new source on the same element leaves the old picture up until the new one has come.
    update: (picture) => {
      if (picture.getAttribute("src") === url) return;
      Object.assign(picture, { src: url, alt });
      picture.style.setProperty("--width", `${size[0]}px`);
      picture.style.setProperty("--shape", size[0] / size[1]);
    },
  };
}

function filePart(file, index) {
  const { url, name, size } = file;
  if (size) return picturePart(`picture ${index}`, file);
  return { key: `file ${index}`, data: url, draw: () => make("a", { class: "file", href: url, download: name }, name) };
}

function embedPart({ title, text, color, thumbnail, image }, index) {
  const words = () => make("div", { class: "text", lang: screen.locale }, title && make("b", {}, title), markdown(text));
  return {
    key: `embed ${index}`,
    draw: () => make("div", { class: "embed" }),
    update: (embed) => {
      embed.style.setProperty("--stripe", color ? `#${color.toString(16).padStart(6, "0")}` : "");
      show(embed, [
        { key: "words", data: [title, text, screen.locale], draw: words },
        thumbnail && picturePart("thumbnail", thumbnail, "thumbnail"),
        image && picturePart("image", image),
      ]);
    },
  };
}

function dismissal(id) {
  const click = () => act({ do: "remove", message: id });
  return make("p", { class: "small foot" }, "Only you can see this · ", make("button", { class: "link", click }, "Dismiss message"));
}

function filler(id) {
  const click = ({ target }) => whileBusy(target, { do: "fill", message: id });
  return make("button", { class: "demo fill", click }, "Fill with simulated members");
}

export function messagePart(message, inDm) {
  const { id, text, loading, thread } = message;
  const removable = !message.private && (inDm || message.author === screen.member || screen.moderator);
  const reader = [screen.member, screen.locale];
  const parts = () => [
    message.header && { key: "header", data: message.header, draw: () => header(message.header) },
    { key: "byline", data: [removable, reader], draw: () => byline(message, removable) },
    { key: "body", data: [text, loading, thread, reader], draw: () => body(message) },
    ...message.files.map(filePart),
    ...message.embeds.map(embedPart),
    ...rowParts(message),
    message.private && { key: "dismiss", draw: () => dismissal(id) },
    message.joinable && { key: "fill", draw: () => filler(id) },
  ];
  return {
    key: id,
    data: screen.member,
    draw: () => make("article", { id, tabindex: -1 }),
    update: (article) => {
      for (const mark of ["private", "highlighted", "table"]) article.classList.toggle(mark, message[mark]);
      show(article, parts());
    },
  };
}
