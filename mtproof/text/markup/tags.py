"""HTML and XML tags and entities, WordPress's shortcodes, and the tags that Phrase exports."""

import html.entities
import re
from collections.abc import Iterator

from mtproof.text.markup.pieces import Kind, Piece, variable

_BLOCKS = frozenset(
    re.findall(
        r"\w+",
        "address article aside blockquote body caption dd details div dl dt fieldset figcaption"
        " figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li main nav ol option p"
        " pre section summary table tbody td tfoot th thead title tr ul",
    )
)
_VOID = frozenset({"br", "hr", "img", "input", "meta", "wbr"})
_INLINE = frozenset(
    re.findall(r"\w+", "a abbr b big code em font i kbd mark q s small span strong sub sup tt u")
)
_QUOTES = "\"'"
_TRANSLATED = re.compile("title|alt|placeholder|label|value|content|summary|caption|lang|aria-.*")
_ATTRIBUTE = re.compile(r"""([\w:@.-]{1,50}) ?= ?("[^"]*"|'[^']*'|\S+)""")
_TAG = re.compile(
    r"<(/?)([^\W_][\w:.-]{0,50}+)((?:\s[^<>]{0,2000}?)?)(/?)>"
    r"|<(?:!--(?:(?!<!--).){0,2000}?--|[?!][a-zA-Z][^<>]{0,500}|!\[CDATA\[)>?|\]\]>",
    re.DOTALL,
)
_SHORTCODE = re.compile(r"\[(/?)(\w[\w-]{0,50}+)((?:[ =][^\[\]]{0,500}?)?)(/?)\]")
_PHRASE = re.compile(r"\{([0-9]{1,3}|[biu^_]{1,4})>|<([0-9]{1,3}|[biu^_]{1,4})\}")
_ENTITY = re.compile(r"&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][\w.]{1,40});")
_ESCAPE = re.compile(r"(?<!\\)\\[nt]")


def html_tags(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    matches = list(_TAG.finditer(text))
    closed = {match[2].lower() for match in matches if match[1]}
    for match in matches:
        if not match[2]:  # A comment or a declaration
            yield Piece(Kind.LONE_TAG, *match.span(), "<!>")
            continue
        name, rest = match[2].lower(), match[3].strip()
        is_known = name in _BLOCKS or name in _INLINE or name in _VOID
        is_named_like_code = not name.isalpha() and not name[0].isdigit() and "." not in name
        if name == "br":
            yield Piece(Kind.LINE_BREAK, *match.span(), "<br>", " ")
        elif (
            name in closed
            or match[4]
            or (_ATTRIBUTE.match(rest) and not name.isdigit())
            or (is_known and rest[:1] in ("", "%", "{"))
            or (not rest and (is_named_like_code or name.isdigit()))
        ):  # Anything else is words in brackets, such as <no title>.
            spelt = name if is_known else match[2]
            yield _tag(match, f"<{match[1]}{spelt}{_attributes(rest)}>", name, name in _BLOCKS)


def shortcodes(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    matches = list(_SHORTCODE.finditer(text))
    closed = {match[2] for match in matches if match[1]}
    for match in matches:
        if match[2] in closed or (match[2][0].isalpha() and re.match(r" \w+=\S", match[3])):
            yield _tag(match, f"[{match[1]}{match[2]}{_attributes(match[3])}]", f"[{match[2]}")


def _tag(match: re.Match[str], key: str, name: str, is_block: bool = False) -> Piece:
    kind = Kind.CLOSING if match[1] else Kind.OPENING
    kind = Kind.LONE_TAG if match[4] or name in _VOID else kind
    return Piece(kind, *match.span(), key, " " * is_block, name)


def _attributes(text: str) -> str:
    """Without the values that are words to translate, or addresses, which are pieces themselves."""
    found = []
    for name, value in _ATTRIBUTE.findall(text):
        is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in _QUOTES
        is_whole = is_quoted or not any(map(value.__contains__, _QUOTES))
        is_free = _TRANSLATED.fullmatch(name.lower()) or "://" in value or "mailto:" in value
        found.append(f" {name.lower()}={'' if is_whole and is_free else value.strip(_QUOTES)}")
    return "".join(sorted(found))


def phrase_tags(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _PHRASE.finditer(text):
        kind = Kind.OPENING if match[1] else Kind.CLOSING
        yield Piece(kind, *match.span(), match[0], name=f"{{{match[1] or match[2]}")


def entities(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _ENTITY.finditer(text):
        if match[1][0] == "#" or f"{match[1]};" in html.entities.html5:
            shown = html.unescape(match[0])
            is_seen = shown.isprintable() or shown.isspace() or shown in "\u200c\u200d"
            yield Piece(Kind.CHARACTER, *match.span(), shown=shown * is_seen)
        else:  # One that a DTD defines, such as &brandName;
            yield variable(match.span(), match[0], match[1], doubtful=True)


def escapes(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    if not re.search(r":\\[^nt]|\b[A-Z]:\\|\\\\", text):  # A path on Windows
        yield from (Piece(Kind.LINE_BREAK, *x.span(), x[0], " ") for x in _ESCAPE.finditer(text))
