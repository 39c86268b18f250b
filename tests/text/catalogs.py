"""The catalogs as Fluent's own parser reads them, and a made-up language."""

from functools import cache

from fluent.syntax import FluentParser, FluentSerializer, ast, visitor

from bot.text.language import CATALOGS

_GREEK = "αβψδεφγηιξκλμνοπθρστυωςχύζ"
_TO_GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", _GREEK + _GREEK.upper()
)


def source(tag):
    return (CATALOGS / f"{tag}.ftl").read_text("utf-8-sig")


@cache
def entries(tag):
    return FluentParser(with_spans=False).parse(source(tag)).body


def messages(tag):
    return {entry.id.name: entry for entry in entries(tag) if isinstance(entry, ast.Message)}


def nodes(message, kind):
    found = []

    class Finder(visitor.Visitor):
        def generic_visit(self, node):
            found.extend([node] * isinstance(node, kind))
            super().generic_visit(node)

    Finder().visit(message.value)
    return found


def made_up():
    """English, letter for letter in Greek, so that any English beside it stands out."""

    class Respell(visitor.Transformer):
        def visit_TextElement(self, node):
            return ast.TextElement(node.value.translate(_TO_GREEK))

    parsed = FluentParser(with_spans=False).parse(source("en-US"))
    return FluentSerializer().serialize(Respell().visit(parsed))
