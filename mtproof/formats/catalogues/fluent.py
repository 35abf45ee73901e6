"""Fluent's messages, terms and attributes. Their selectors stay in the text, for the rules."""

import re
from bisect import bisect

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_element

from mtproof.formats.catalogues.base import CatalogueFile, whole_text
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.lines import TextFile


class FluentFile(CatalogueFile):
    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        text = whole_text(file.encoded_in(file.encoding))
        starts = [0, *(match.end() for match in re.finditer("\n", text))]

        def line_of(node: ast.SyntaxNode) -> int:
            return bisect(starts, node.span.start if node.span else 0)

        entries = []
        for item in parse(text).body:
            if isinstance(item, ast.Junk):
                cause = f"this entry is not Fluent ({item.annotations[0].message}). Mend it."
                raise file.error(line_of(item), cause)
            if not isinstance(item, ast.Message | ast.Term):
                continue
            key = "-" * isinstance(item, ast.Term) + item.id.name
            patterns = [(key, item.id, item.value)]
            if isinstance(item, ast.Message):  # A term's attributes are grammar, such as gender.
                patterns += [(f"{key}.{x.id.name}", x.id, x.value) for x in item.attributes]
            notes = (item.comment.content or "",) if item.comment else ()
            for name, start, pattern in patterns:
                if pattern:
                    own = Text(_written(pattern, isinstance(item, ast.Term)), line_of(start))
                    syntaxes = frozenset({"fluent"})
                    entries.append(Entry(name, {PLAIN: own}, notes=notes, syntaxes=syntaxes))
        return [Catalogue(entries)]


def _written(pattern: ast.Pattern, is_term: bool) -> str:
    """A term's selectors are each language's own, for its cases, so its default stands for it."""
    parts = []
    for element in pattern.elements:
        choice = element.expression if isinstance(element, ast.Placeable) else None
        if is_term and isinstance(choice, ast.SelectExpression):
            parts += [_written(x.value, is_term) for x in choice.variants if x.default]
        else:
            parts.append(serialize_element(element))
    return "".join(parts)
