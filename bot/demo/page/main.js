import { goToAddress } from "./address.js";
import "./composer.js";
import { screen } from "./connection.js";
import { byId } from "./dom.js";
import { notify } from "./notification.js";
import { showSidebar } from "./sidebar.js";
import "./skipping.js";
import { showMessages } from "./timeline.js";
import { welcome } from "./welcome.js";

const CLICK_MS = 150;
let pressed = false;
let release = null;

function draw() {
  if (pressed || !screen.channels) return;
  const channel = screen.channels.find(({ id }) => id === screen.channel);
  const name = { text: "#", dm: "@", thread: "" }[channel.kind] + channel.name;
  byId("title").textContent = name;
  byId("line").placeholder = `Type / for commands, or chat as ${screen.member}`;
  document.title = `${name} · Fourfold demo`;
  showSidebar();
  showMessages(channel);
  notify();
}

// Nothing moves between a press and its click, or the click would miss.
function letGo(delay) {
  clearTimeout(release);
  release = setTimeout(() => {
    pressed = false;
    draw();
  }, delay);
}
addEventListener("pointerdown", ({ button, target }) => {
  clearTimeout(release);
  pressed = button === 0 && !target.closest("select");
});
addEventListener("keydown", ({ key, target }) => {
  if (key === " " && target.matches("button")) pressed = true;
});
for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) {
  addEventListener(name, () => pressed && letGo(CLICK_MS));
}
addEventListener("click", () => letGo(0));

addEventListener("screen", draw);
addEventListener("hashchange", goToAddress);
if (!location.hash) welcome();
goToAddress();
