"""English with every word half as long again, to stand for the longest languages."""

import re

from fluent.syntax import parse, serialize
from fluent.syntax.ast import Message, TextElement
from fluent.syntax.visitor import Visitor

from bot.text.language import CATALOGS, DEFAULT_TAG, Language


class _Stretcher(Visitor):
    def visit_Message(self, message: Message) -> None:
        if message.id.name not in ("quartets-title", "befour-title"):
            self.generic_visit(message)

    def visit_TextElement(self, text: TextElement) -> None:
        text.value = re.sub(r"[A-Za-z]+", lambda w: w[0] + w[0][: len(w[0]) // 2 + 1], text.value)


def _stretched() -> Language:
    files = [file for file in CATALOGS.iterdir() if file.name.startswith(f"{DEFAULT_TAG}.")]
    catalog = parse("\n".join(file.read_text("utf-8") for file in files), with_spans=False)
    _Stretcher().visit(catalog)
    return Language(DEFAULT_TAG, serialize(catalog))


LONG = _stretched()
