import { keepAddress } from "./address.js";
import { whileBusy } from "./controls.js";
import { byId } from "./dom.js";
import { openSidebar } from "./sidebar.js";
import { follow } from "./timeline.js";

export function welcome() {
  openSidebar(false);
  byId("welcome").showModal();
}

async function start(button, action) {
  if (byId("welcome").querySelector("[aria-busy]")) return;
  follow();
  await whileBusy(button, action);
  byId("welcome").close();
}

for (const button of byId("games").children) {
  button.addEventListener("click", () => start(button, { do: "deal", game: button.dataset.game }));
}
byId("play").addEventListener("click", ({ target }) => start(target, { do: "play" }));
byId("tournament").addEventListener("click", ({ target }) => start(target, { do: "tournament" }));
byId("look").addEventListener("click", () => byId("welcome").close());
byId("new-game").addEventListener("click", welcome);
byId("welcome").addEventListener("close", keepAddress);
