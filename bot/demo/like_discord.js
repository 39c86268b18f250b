
// Added to simcord's page, to make it behave as Discord does in two ways.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  let newest = null;
  let following = true;

  // It follows new messages, until the reader scrolls away.
  const follow = () => {
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  const scrollAway = (event) => {
    if (event.type !== "pointerdown" || event.target === timeline) following = false;
  };
  for (const gesture of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    timeline.addEventListener(gesture, scrollAway, { passive: true });
  }
  timeline.addEventListener("scroll", follow, { passive: true });
  new ResizeObserver(follow).observe(list);

  new MutationObserver(() => {
    // A message's buttons go under its pictures.
    for (const pictures of list.querySelectorAll(".message-components ~ .message-attachments")) {
      pictures.parentElement.querySelector(".message-components").before(pictures);
    }
    const last = list.lastElementChild?.dataset.messageId;
    if (last !== newest) [newest, following] = [last, true];
    follow();
  }).observe(list, { childList: true, subtree: true });
}
