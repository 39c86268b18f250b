// The address holds who and where you are, so that a reload and the Back button keep both.
import { act, screen } from "./connection.js";

export const addressOf = (channel, member = screen.member) =>
  `#${new URLSearchParams({ member, channel })}`;

export function goToAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  return act({ do: "go", member: wanted.get("member") ?? "", channel: wanted.get("channel") ?? "" });
}

export const keepAddress = () => history.replaceState(null, "", addressOf(screen.channel));

/** A link to a Discord channel leads within the page. */
export function linkTo(url) {
  const channel = url.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/)?.[1];
  if (channel) return { href: addressOf(channel) };
  return /^https?:\/\//.test(url) ? { href: url, target: "_blank", rel: "noreferrer" } : {};
}
