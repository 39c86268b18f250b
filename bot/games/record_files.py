"""Finding the records in a file: one a line, indented, or in a JSON list."""

import io
import json
from collections.abc import Iterator

from bot.games.records import MAX_CHARACTERS

NumberedCharacters = Iterator[tuple[int, str]]


class BadFileError(ValueError):
    pass


def numbered_records(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each record's first line and its text. A caller can answer one before the next is read."""
    characters = _characters(source)
    line, in_list, found = 1, False, False
    for line, character in characters:
        if character == "{":
            found = True
            yield line, _record(characters)
        elif character == ("]" if in_list else "["):
            in_list = not in_list
        # Joined files have a byte-order mark on later lines too.
        elif not character.isspace() and character not in ",\ufeff":
            raise BadFileError(f"line {line}: not JSON records; a record begins with {{")
    if in_list:
        raise BadFileError(f"line {line}: the list of records is cut off")
    if not found:
        raise BadFileError("the file has no records")


def _characters(source: io.BufferedReader) -> NumberedCharacters:
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), errors="replace")
    line = 1
    while character := text.read(1):
        if character == "\N{REPLACEMENT CHARACTER}":
            raise BadFileError(f"line {line}: not UTF-8 or UTF-16 text, or cut off inside a letter")
        yield line, character
        line += character == "\n"


def _record(characters: NumberedCharacters) -> str:
    """Up to the closing brace, or just far enough for the parser to say what is wrong."""
    written, depth, lines = ["{"], 1, 0
    quoted = escaped = False
    for _, character in characters:
        written.append(character)
        if quoted:
            quoted = escaped or character != '"'
            escaped = not escaped and character == "\\"
        else:
            quoted = character == '"'
            depth += (character == "{") - (character == "}")
        if not depth or len(written) > MAX_CHARACTERS:
            break
        if character == "\n":
            lines += 1
            # Parsing again at every line of an indented record would be slow.
            if lines.bit_count() == 1 and not _can_become_json("".join(written)):
                break
    return "".join(written)


def _can_become_json(start: str) -> bool:
    try:
        json.loads(start)
    except json.JSONDecodeError as error:
        return error.pos == len(start)
    except (RecursionError, ValueError):
        return False
    return True
