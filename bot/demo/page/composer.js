// The box to type in, and its suggestions. The server reads the line.
import { act, ask } from "./connection.js";
import { byId, make } from "./dom.js";
import { follow } from "./timeline.js";

const line = byId("line");
let offered = { text: null, items: [] };
let chosen = -1;
let asking = false;

async function suggest() {
  if (asking) return;
  const text = line.value;
  if (!text.startsWith("/")) return offer(null);
  asking = true;
  const answer = await ask({ do: "suggest", text });
  asking = false;
  if (text !== line.value) return suggest();
  offer(answer.problem ? null : { ...answer, text });
}

function offer(suggestions) {
  offered = suggestions ?? { text: null, items: [] };
  byId("suggesting").hidden = !suggestions;
  line.setAttribute("aria-expanded", Boolean(suggestions));
  byId("suggestions-title").textContent = offered.title ?? "";
  const option = ({ label, detail, text }, index) =>
    make("li", { id: `suggestion-${index}`, role: "option", click: () => type(text) }, make("b", {}, label), make("span", {}, detail));
  byId("suggestions").replaceChildren(...offered.items.map(option));
  choose(offered.ready ? -1 : 0);
}

function choose(index) {
  const options = [...byId("suggestions").children];
  chosen = options[index] ? index : -1;
  options.forEach((option, place) => option.setAttribute("aria-selected", place === chosen));
  line.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  options[chosen]?.scrollIntoView({ block: "nearest" });
}

function type(text) {
  line.value = text;
  line.focus();
  line.scrollLeft = line.scrollWidth;
  suggest();
}

async function send() {
  const text = line.value;
  if (!text.trim()) return;
  line.value = "";
  offer(null);
  follow();
  const { draft, problem } = await act({ do: "enter", text });
  if (line.value) return;
  if (draft) type(draft);
  else if (problem) line.value = text;
}

line.addEventListener("input", () => {
  byId("problem").textContent = "";
  suggest();
});
line.addEventListener("keydown", (event) => {
  const items = offered.text === line.value ? offered.items : [];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") return offer(null);
  if (!items.length || event.isComposing) return;
  if (step) choose(((chosen < 0 && step < 0 ? 0 : chosen) + step + items.length) % items.length);
  else if (event.key === "Tab" && !event.shiftKey) type(items[Math.max(chosen, 0)].text);
  else if (event.key === "Enter" && chosen >= 0) type(items[chosen].text);
  else return;
  event.preventDefault();
});
line.addEventListener("blur", () => offer(null));
// Pressing a suggestion or Send must not take the focus, or the list would close first.
byId("composer").addEventListener("mousedown", (event) => event.target === line || event.preventDefault());
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
byId("slash").addEventListener("click", () => type("/"));
document.addEventListener("click", (event) => {
  const command = event.target.closest("a[data-type]");
  if (!command) return;
  event.preventDefault();
  type(`${command.getAttribute("href")} `);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "/" && !target.closest("input, select, dialog")) line.focus();
});
