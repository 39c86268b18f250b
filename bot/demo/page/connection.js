import { byId } from "./dom.js";

/** What the member sees now. The server sends the parts that change. */
export const screen = {};

const socket = new WebSocket(`ws://${location.host}/socket`);
const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
const waiting = [];

socket.addEventListener("message", (event) => {
  const { screen: changes, answer } = JSON.parse(event.data);
  if (answer) return waiting.shift()(answer);
  Object.assign(screen, changes);
  dispatchEvent(new Event("screen"));
});
socket.addEventListener("close", () => byId("stopped").showModal());

/** The server does actions in the order asked, and answers each. */
export async function ask(action) {
  await opened;
  socket.send(JSON.stringify(action));
  return new Promise((resolve) => waiting.push(resolve));
}

/** As `ask`, and shows why it was not done. */
export async function act(action) {
  byId("problem").textContent = "";
  const answer = await ask(action);
  if (answer.problem) byId("problem").textContent = answer.problem;
  return answer;
}
