"""Measures and photographs the demo on a small phone."""

import os
from pathlib import Path

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True}

_SETTLED = """async () => {
  await document.fonts.ready;
  await Promise.allSettled([...document.querySelectorAll("article img")].map((i) => i.decode()));
}"""
_HIDDEN = """async (parts) => {
  // As the next frame is painted. Between frames, a countdown may have taken a line more before
  // the page has followed it, which nobody sees. This observer is called after the page's own.
  await new Promise((painting) => {
    const observer = new ResizeObserver(() => painting(observer.disconnect()));
    observer.observe(document.body);
  });
  if (!parts.length || !parts.every((part) => part.isConnected)) return null;
  const room = document.querySelector("#timeline").getBoundingClientRect();
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const over = (box) => [room.top - box.top, box.bottom - room.bottom, box.right - room.right];
  return Math.round(Math.max(0, ...boxes.flatMap(over)));
}"""


async def hidden(parts):
    """By how many pixels the worst of these is behind the header or the typing box."""
    while (pixels := await parts.evaluate_all(_HIDDEN)) is None:
        assert await parts.count()  # They were drawn anew meanwhile.
    return pixels


class Sights:
    """Measures screen after screen, so that one run names all that do not fit."""

    def __init__(self, page, title):
        self.misfits = {}
        self._page = page
        self._title = title
        self._count = 0

    async def check(self, step, parts, *, photographed=True):
        self._count += 1
        name = f"{self._title}-{self._count:03}-{step}"
        if photographed:
            await photograph(self._page, name)
        if pixels := await hidden(parts):
            self.misfits[name] = pixels

    def assert_all_fitted(self):
        lines = [f"{name}: {pixels} px out of sight" for name, pixels in self.misfits.items()]
        assert not lines, "\n".join([f"{len(lines)} of {self._count} do not fit", *lines])


async def photograph(page, name):
    """Saves the screen if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        await page.evaluate(_SETTLED)
        await page.screenshot(path=Path(folder, f"{name}.png"))
