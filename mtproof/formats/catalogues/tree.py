"""Nested messages, as JSON and YAML hold them, with the line of each text."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mtproof.formats.catalogues.base import whole_text
from mtproof.formats.catalogues.entry import Text
from mtproof.formats.lines import TextFile

Node = dict[str, "Node"] | list["Node"] | Text | bool | None
_STRING_OR_BREAK = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|\n')


def json_tree(file: TextFile) -> dict[str, Node]:
    text = whole_text(file.encoded_in(file.encoding))
    try:
        content = json.loads(
            (text.strip() and text) or "{}", object_pairs_hook=tuple, parse_int=float
        )
    except json.JSONDecodeError as error:
        raise file.error(error.lineno, f"this is not valid JSON ({error.msg}). Mend it.") from error
    lines = _lines_of_strings(text)

    def located(value: Any) -> Node:
        """It meets keys and texts in the order that they are written."""
        if isinstance(value, str):
            return Text(value, next(lines))
        if isinstance(value, tuple):
            return {key: located(child) for key, child in value if next(lines)}
        if isinstance(value, list):
            return list(map(located, value))
        return value if isinstance(value, bool) else None

    if not isinstance(tree := located(content), dict):
        raise file.error(1, "a catalogue is one object of keys and messages, and this is not.")
    return tree


def _lines_of_strings(text: str) -> Iterator[int]:
    line = 1
    for match in _STRING_OR_BREAK.finditer(text):
        if match[0] == "\n":
            line += 1
        else:
            yield line


def leaves(node: Node, key: str = "") -> Iterator[tuple[str, Text]]:
    """Every text, under a key such as `cart.steps[0]`."""
    if isinstance(node, Text):
        yield key, node
    elif isinstance(node, dict):
        for name, child in node.items():
            yield from leaves(child, f"{key}.{name}" if key else name)
    elif isinstance(node, list):
        for index, child in enumerate(node):
            yield from leaves(child, f"{key}[{index}]")


def branch(node: Node, *keys: str) -> dict[str, Node]:
    """Empty where there is no such object."""
    for key in keys:
        node = node.get(key) if isinstance(node, dict) else None
    return node if isinstance(node, dict) else {}


def texts(node: Node, *keys: str) -> tuple[str, ...]:
    """Of those keys of an object that hold one."""
    return tuple(x.text for key in keys if isinstance(x := branch(node).get(key), Text))
