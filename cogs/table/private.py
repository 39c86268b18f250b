"""What one person is shown on asking: their secret, the rules, the open log."""

import asyncio
from collections.abc import Sequence

from bot.tables.scene import Scene
from cogs.kit.controls import Button
from cogs.kit.posts import CONTENT_LIMIT, Post, length
from cogs.table.face import Face


async def secret_post(scene: Scene, face: Face) -> Post:
    return Post(face.secret(scene), [await asyncio.to_thread(face.draw_secret, scene.view)])


async def rules_post(face: Face) -> Post:
    return Post(f"**{face.game.title}**\n{face.rules}", [await asyncio.to_thread(face.draw_rules)])


def log_post(scene: Scene, page: int, action: str, numbers: Sequence[int]) -> Post:
    """A page of every move so far, or the last page if there are fewer."""
    pages: list[list[str]] = [[]]
    for line in scene.game.tell(scene.view, scene.names):
        if length("\n".join((*pages[-1], line))) > CONTENT_LIMIT - 100:
            pages.append([])
        pages[-1].append(line)
    page = min(page, len(pages) - 1)
    buttons = [
        Button(label, action, (*numbers, other))
        for label, other in (("Earlier", page - 1), ("Later", page + 1))
        if 0 <= other < len(pages)
    ]
    told = "\n".join(pages[page]) or "Nobody has moved yet."
    return Post(f"**Every move**\n{told}", rows=[buttons])
