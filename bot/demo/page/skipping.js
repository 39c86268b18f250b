// The controls that skip time, and the server's clock.
import { act, screen } from "./connection.js";
import { byId } from "./dom.js";
import { leave } from "./sidebar.js";
import { now } from "./time.js";

const CLOCK = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };

function showClock() {
  byId("now").textContent = byId("skipped-to").textContent = now().toLocaleString("en", CLOCK);
  byId("skipping").hidden = !screen.skipping;
}

for (const button of byId("skips").querySelectorAll("button")) {
  const seconds = Number(button.dataset.seconds);
  button.addEventListener("click", () => {
    leave();
    act(seconds ? { do: "skip", seconds } : { do: "skip-to-ping" });
  });
}
byId("skipping").addEventListener("click", () => act({ do: "stop-skipping" }));
addEventListener("screen", showClock);
setInterval(showClock, 1000);
