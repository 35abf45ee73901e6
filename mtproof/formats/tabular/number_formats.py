"""A workbook's number as its format shows it, such as 15% or 1 May 2024."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from locale import windows_locale

from babel import localedata
from babel.dates import format_datetime
from babel.numbers import format_decimal
from openpyxl.styles.numbers import BUILTIN_FORMATS

# Each system shows these dates in its own way.
_LOCAL_DATES = dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd")
BUILT_IN = {**BUILTIN_FORMATS, **_LOCAL_DATES, 22: "yyyy-mm-dd h:mm"}
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|y+|m+|d+|h+|s+|\.?[#0?][#0?,.]*(?:e[+-]0+)?|.',
    re.IGNORECASE,
)
_DATE = re.compile(r"[ymdhs]+|am/pm|\[[hms]+]", re.IGNORECASE)
_DIGITS = re.compile(r"\.?[#0?].*|general|@", re.IGNORECASE)


def shown(number: float, code: str, epoch: datetime) -> str:
    """Fractions and conditions are not followed, and leave the number plain."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        sections.append([]) if token == ";" else sections[-1].append(token)
    own = 1 if number < 0 else 2 if number == 0 else 0
    tokens = sections[own] if own < len(sections) else sections[0]
    try:
        if any(map(_DATE.fullmatch, tokens)):
            return _date(number, tokens, epoch)
        if not any(token == "/" or token[:2] in ("[<", "[>", "[=") for token in tokens):
            return "-" * (number < 0 and len(sections) == 1) + _number(abs(number), tokens)
    except (ArithmeticError, ValueError, LookupError):
        pass
    return f"{number:.15g}"


def _literal(token: str) -> str:
    if token.startswith("["):  # A currency, as in [$€-407], or else a colour
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return "" if token[0] in "_*" else token.strip('"') if token[0] == '"' else token[-1]


def _number(number: float, tokens: list[str]) -> str:
    value = Decimal(f"{number:.15g}") * 100 ** tokens.count("%")
    patterns = [token for token in tokens if _DIGITS.fullmatch(token)]
    if len(patterns) > 1:  # As in 000-0000
        digits, parts = f"{value:.0f}".zfill("".join(patterns).count("0")), list[str]()
        for pattern in reversed(patterns[1:]):
            digits, parts = digits[: -len(pattern)], [digits[-len(pattern) :], *parts]
        parts = [digits, *parts]
    elif patterns and patterns[0][0] in ".#0?":
        pattern = patterns[0].rstrip(",")
        value /= 1000 ** (len(patterns[0]) - len(pattern))
        with localcontext(rounding=ROUND_HALF_UP):
            parts = [format_decimal(value, pattern.upper().replace("?", "#"), "en")]
    else:
        parts = [f"{number:.15g}"]
    return "".join(parts.pop(0) if _DIGITS.fullmatch(x) else _literal(x) for x in tokens).strip()


def _date(number: float, tokens: list[str], epoch: datetime) -> str:
    seconds = round(number * 86_400)
    named = re.search(r"\[\$[^]]*-[0-9A-F]*?([0-9A-F]{1,4})]", "".join(tokens))
    locale = windows_locale.get(int(named[1], 16), "en") if named else "en"
    fields = [token.lower() for token in tokens if _DATE.fullmatch(token)]
    moment, parts = epoch + timedelta(seconds=seconds), []
    for before, field, after in zip(["", *fields], fields, [*fields[1:], ""], strict=False):
        if field[0] == "[":  # Time that has passed
            parts.append(
                str(seconds // {"h": 3600, "m": 60, "s": 1}[field[1]]).zfill(len(field) - 2)
            )
            continue
        if field[0] == "m" and not (len(field) < 3 and ("h" in before or "s" in after)):
            field = field.upper()  # A month, in CLDR's letters
        elif field[0] == "h" and "am/pm" not in fields:
            field = field.upper()
        field = {"ddd": "EEE", "dddd": "EEEE", "am/pm": "a"}.get(field, field)
        parts.append(
            format_datetime(moment, field, locale=locale if localedata.exists(locale) else "en")
        )
    return "".join(parts.pop(0) if _DATE.fullmatch(x) else _literal(x) for x in tokens).strip()
