"""Faults in the plurals and selects of an ICU or Fluent message."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mtproof.text.markup.parser import Markup
from mtproof.text.markup.pieces import Branch, Choice, Kind
from mtproof.text.plurals import FORMS, plural_forms

_EXACT = re.compile(r"=?([0-9]{1,9})(\.[0-9]+)?")
_OFFSET = re.compile(r"offset: ?([0-9]+)")
_MOST_BRANCHES = 200


class Fault(NamedTuple):
    span: tuple[int, int]
    message: str
    minor: bool = False


def exact_number(selector: str) -> float | None:
    """Of ICU's `=1` or Fluent's `1`."""
    return float(selector.lstrip("=")) if _EXACT.fullmatch(selector) else None


def has_plural_selectors(choice: Choice) -> bool:
    return all(map(_is_plural, choice.branches))


def may_omit_count(form: str, locale: str | None) -> bool:
    """Whether the form stands for a single number. Russian's `one` is also that of 21."""
    if exact_number(form) is not None:
        return True
    numbers = plural_forms(locale).get(form, []) if locale else []
    return form in FORMS[:3] and len(numbers) <= 2


def choice_faults(source: Markup, mt: Markup, locale: str | None) -> Iterator[Fault]:
    if sum(len(x.branches) for x in (*source.choices, *mt.choices)) > _MOST_BRANCHES:
        return
    for choice in mt.choices:
        head = choice.start, choice.head_end
        alike = [x for x in source.choices if x.key == choice.key]
        if choice.type not in ("plural", "select", "selectordinal", *(x.type for x in alike)):
            right = alike[0].type if alike else "plural or select"
            yield Fault(head, f"{choice.type} is no keyword. Write {right}.")
            continue
        is_plural = choice.type != "select" or any(x.type == "plural" for x in alike)
        faults = list(_forms(choice) if is_plural else _cases(choice, alike))
        yield from faults
        if not faults and len(alike) == 1:
            if (offset := _offset(alike[0], source)) != _offset(choice, mt):
                yield Fault(head, f"The source's plural has offset:{offset}. Keep that.")
            yield from _contents(choice, mt, alike[0], source, locale)


def _offset(choice: Choice, markup: Markup) -> str:
    found = _OFFSET.search(markup.text, choice.head_end, choice.branches[0].selector_start)
    return found[1] if found else "0"


def _forms(choice: Choice) -> Iterator[Fault]:
    for branch in choice.branches:
        if not _is_plural(branch):
            message = f"{branch.selector} is no plural form. Use {', '.join(FORMS)} or a number."
            yield Fault(_selector_span(branch), message)


def _is_plural(branch: Branch) -> bool:
    return branch.selector in FORMS or exact_number(branch.selector) is not None


def _cases(choice: Choice, alike: list[Choice]) -> Iterator[Fault]:
    wanted = {branch.selector for x in alike for branch in x.branches}
    missing = ", ".join(sorted(wanted - {x.selector for x in choice.branches}))
    added = [x for x in choice.branches if x.selector not in wanted]
    if missing and added:
        message = f"The program never passes {added[0].selector}. Keep the source's {missing}."
        yield Fault(_selector_span(added[0]), message)
    elif missing:
        message = f"The select lacks {missing}. Add it, unless the default says the same."
        is_needless = len(choice.branches) == 1  # As in a language without genders
        yield Fault((choice.start, choice.head_end), message, minor=is_needless)


def _contents(
    choice: Choice, mt: Markup, original: Choice, source: Markup, locale: str | None
) -> Iterator[Fault]:
    """A variable that one branch has lost, although another still has it."""
    anywhere = _variables(mt, choice, None)
    for branch in choice.branches:
        model = next((x for x in original.branches if x.selector == branch.selector), None)
        is_single = choice.type != "select" and may_omit_count(branch.selector, locale)
        if not model and is_single:  # Its own wording, such as "Nobody came" for =0
            continue
        wanted = _variables(source, original, model or original.default)
        lost = wanted - _variables(mt, choice, branch) - ({choice.key} if is_single else set())
        for key in sorted(lost & (anywhere | {choice.key})):
            message = f"The branch {branch.selector} lacks {key}. Put it in."
            is_slight = key == choice.key and branch.selector == "one"
            yield Fault((branch.selector_start, branch.end), message, is_slight)


def _variables(markup: Markup, choice: Choice, branch: Branch | None) -> set[str]:
    """Those that the message may show when it takes that branch, or any."""
    return {
        x.key
        for x in markup.pieces
        if x.kind == Kind.VARIABLE
        and not x.doubtful
        and (
            not branch
            or branch.start <= x.start < branch.end
            or not choice.start <= x.start < choice.end
        )
    }


def _selector_span(branch: Branch) -> tuple[int, int]:
    return branch.selector_start, branch.selector_start + len(branch.selector)
