"""Every picture at the width of a phone, on one sheet for each language.

Run it with `python -m tests.drawing.sheet FOLDER [--language TAG]`.
"""

from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageDraw

from bot.text.language import Language, language, tags
from tests.drawing.positions import opened
from tests.drawing.samples import SAMPLES, misfits

WIDTH = 350
_COLUMNS, _GAP, _CAPTION = 6, 10, 18
_DARK_THEME = "#313338"


def sheet(say: Language) -> Image.Image:
    """Each picture goes into the column that is shortest so far."""
    bottoms, placed = [_GAP] * _COLUMNS, []
    for name, draw in SAMPLES.items():
        image = opened(draw(say).data).convert("RGB")
        small = image.resize((WIDTH, image.height * WIDTH // image.width), Image.Resampling.LANCZOS)
        column = bottoms.index(min(bottoms))
        placed.append((name, small, _GAP + column * (WIDTH + _GAP), bottoms[column]))
        bottoms[column] += _CAPTION + small.height + _GAP
    page = Image.new("RGB", (_GAP + _COLUMNS * (WIDTH + _GAP), max(bottoms)), _DARK_THEME)
    for name, small, left, top in placed:
        ImageDraw.Draw(page).text((left, top), name, "white", font_size=13)
        page.paste(small, (left, top + _CAPTION))
    return page


def main(folder: Path, tag: Annotated[str | None, typer.Option("--language")] = None) -> None:
    """Writes TAG.png for each language, and lists the texts that do not fit."""
    if tag is not None and tag not in tags():
        raise typer.BadParameter(f"--language is one of {', '.join(tags())}")
    folder.mkdir(parents=True, exist_ok=True)
    for say in map(language, [tag] if tag else tags()):
        sheet(say).save(file := folder / f"{say.tag}.png")
        print(file, *misfits(say), sep="\n  ")


if __name__ == "__main__":
    typer.run(main)
