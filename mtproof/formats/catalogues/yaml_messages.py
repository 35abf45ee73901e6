"""YAML, as Rails keeps it under its locale, or as plain keys."""

import re
from collections.abc import Iterator
from itertools import count, takewhile
from typing import Any

from ruamel.yaml import YAML, MappingNode, SequenceNode
from ruamel.yaml.error import YAMLError

from mtproof.corpus.unit import State
from mtproof.formats.catalogues.base import joined_surrogates, whole_text
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.catalogues.keyed import KeyedFile
from mtproof.formats.catalogues.places import locale_in
from mtproof.formats.catalogues.tree import Node, branch, leaves
from mtproof.formats.lines import TextFile

# A few aliases can stand for billions of nodes.
MOST_NODES = 200_000
# Rails keeps a locale's patterns for dates and numbers among its messages.
_SETTING = re.compile(r"(date|time)\.formats\.|number\.(.+\.)?format\b|support\.array\.|i18n\.")


class YamlFile(KeyedFile):
    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        text = whole_text(file.encoded_in(file.encoding))
        try:
            tree = _located(YAML(typ="safe").compose(text), file, count())
        except YAMLError as error:
            mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
            line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
            cause = f"this is not valid YAML ({problem or 'a control character'}). Mend it."
            raise file.error(line + 1, cause) from error
        if tree is not None and not isinstance(tree, dict):
            raise file.error(1, "a catalogue has keys and messages, and this has not.")
        lines, top = text.split("\n"), branch(tree)
        roots = [(locale_in(key), branch(node)) for key, node in top.items()]
        if not roots or not all(locale and node for locale, node in roots):
            roots = [(None, top)]
        return [Catalogue([_entry(*x, lines) for x in leaves(node)], name) for name, node in roots]


def _located(node: Any, file: TextFile, seen: Iterator[int]) -> Node:
    """Composing builds no objects, and leaves `no` and `007` as they are written."""
    if next(seen) > MOST_NODES:
        raise file.error(1, f"it holds over {MOST_NODES:,} values, with its aliases. Split it.")
    if isinstance(node, MappingNode):
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, value in node.value:
            child = _located(value, file, seen)
            if key.value == "<<":
                for parent in child if isinstance(child, list) else [child]:
                    merged = branch(parent) | merged
            else:
                own[str(key.value)] = child
        return merged | own
    if isinstance(node, SequenceNode):
        return [_located(child, file, seen) for child in node.value]
    if node is None or not str(node.tag).endswith(":str"):
        return None
    is_symbol = not node.style and node.value.startswith(":")
    return None if is_symbol else Text(joined_surrogates(node.value), node.start_mark.line + 1)


def _entry(key: str, text: Text, lines: list[str]) -> Entry:
    index = (text.line or 1) - 1
    above = takewhile(lambda x: x[:1] == "#", (lines[i].strip() for i in reversed(range(index))))
    beside = re.findall(r"\s#\s*(mtproof\b.*)", lines[index])
    notes = (*(x.lstrip("# ") for x in reversed(list(above))), *beside)
    state = State.UNTRANSLATABLE if _SETTING.match(key) else None
    return Entry(key, {PLAIN: text}, notes=notes, state=state)
