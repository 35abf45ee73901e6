"""The parts of a text that an automatic edit must leave alone."""

import regex

from mtproof.text.markup.parser import parse

Span = tuple[int, int]

_LETTER = r"[[\p{L}\p{N}\p{M}]--\p{Han}]"
_IN_PATH = r"[^\s<>\"“”\u3000-\u303f\uff00-\uffef]"
_END_OF_PATH = r"[^\s<>\"“”\u3000-\u303f\uff00-\uffef.,;:!?)\]'’]"
# An edit must also spare what only looks like markup, and markup that a tokeniser has spaced.
_LOOKALIKES = (
    # The names of files and hosts, and paths
    rf"(?:(?<!{_LETTER})(?:{_LETTER}|[_+-])++|\p{{Han}}{{1,8}})(?:[.@][a-z0-9_-]+)*[.@][a-z]{{2,}}"
    rf"(?:[/?]{_IN_PATH}*{_END_OF_PATH})?",
    rf"(?<![a-z])[a-z][a-z0-9+]{{1,15}}://{_IN_PATH}*{_END_OF_PATH}",
    r"(?<![a-z0-9])(?:[a-z]:|~|\.\.?)?(?:[/\\][a-z0-9_.-]*[a-z0-9_])+/?",
    # Anything short in brackets, or after a sign
    r"\{[^{}]{0,80}\}|｛[^｛｝]{0,80}｝|< ?/? ?[\w!?][^<>]{0,300}>",
    r"\[ ?/?\w{1,30} ?\]|\[\[[^\[\]]{0,80}\]\]",
    r"%[a-z]|% [sd](?![a-z])|& ?#?[a-z0-9]{2,10} ?;",
    r"(?:[$@#\\]|(?<!\S):|__)[a-z_][a-z0-9_]*",
)
_NUMERAL = "〇零二两兩三四五六七八九十百千万萬亿億"
_NUMBER = (
    r"(?:(?:[-+−#负負\p{Sc}]|minus) ??)?\p{N}+"
    r"(?:(?:[.,:/．，：]| ?[-–~/:] ?| ?[.,] ?(?=\d{3}(?!\d)))\p{N}+)*(?: ?[%％‰年月日\p{Sc}])?",
    # 一 alone is mostly an article.
    rf"一?[{_NUMERAL}][一{_NUMERAL}]*|(?:第|星期|周)一|一[月倍半]",
    r"(?<![a-z])(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundred|thousand|[mb]illion|trillion|dozen|half"
    r"|first|second|third|fifth|eighth|ninth)(?:s|th)?(?![a-z])",
    r"(?<![a-z])(?-i:[IVX]{2,})(?![a-z])",
)
# With full case folding, "fi" also matches a ligature, and a run of them takes exponential time.
_PROTECTED = regex.compile("(?i-f)" + "|".join((*_LOOKALIKES, *_NUMBER)), regex.V1)
# Tokenisers split don't, and/or and René, and the parts of one emoji.
_UNBROKEN = regex.compile(
    rf"{_LETTER}+(?:[-'’./&_\p{{Cf}}]{_LETTER}+)*(?:(?<=s)['’]|\+\+|#)?"
    rf"|(?=.[\p{{M}}\p{{Cf}}\p{{EMod}}\p{{RI}}])\X",
    regex.V1,
)


def protected_spans(text: str) -> list[Span]:
    """Numbers, URLs and placeholders. Numbers in words are known in English and Chinese."""
    markup = [(x.start, x.end) for x in parse(text).pieces if x.end - x.start > 1 or x.key]
    spans: list[Span] = []
    for start, end in sorted((*markup, *(match.span() for match in _PROTECTED.finditer(text)))):
        if spans and start < spans[-1][1]:
            start, end = spans[-1][0], max(end, spans.pop()[1])
        spans.append((start, end))
    return spans


def protected_texts(text: str) -> list[str]:
    return [text[start:end] for start, end in protected_spans(text)]


def unbroken_spans(text: str) -> list[Span]:
    """What a reader takes for one word, in scripts that space their words."""
    return [match.span() for match in _UNBROKEN.finditer(text)]
