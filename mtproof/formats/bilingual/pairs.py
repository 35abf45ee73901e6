"""Which of a file's languages are read, where it spells one locale in several ways."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from mtproof.text.locales import LocalePair, bare, choose_pair, in_full


def choose(
    name: str, found: Iterable[LocalePair], wanted: LocalePair | None, apart: Collection[str] = ()
) -> tuple[LocalePair | None, list[LocalePair]]:
    """The pair to read, and the file's spellings of it.

    de is de-DE, and a source's region does not count, unless the locale is one to keep `apart`.
    """
    found = list(dict.fromkeys(found))
    groups = defaultdict[object, list[LocalePair]](list)
    for pair in found:
        if not wanted or pair.agrees_with(wanted):
            source, target = map(in_full, pair)
            spelled = tuple(x if x in apart else "" for x in pair)
            groups[source.language, source.script, target, spelled].append(pair)
    named = {_name_of(pairs): pairs for pairs in groups.values()}
    exact = [x for x, pairs in named.items() if wanted in pairs] or [
        x for x, pairs in named.items() if wanted and any(y[1] == wanted.target for y in pairs)
    ]
    if wanted and not exact and "-" in wanted.target:  # zh-Hant is zh-TW rather than zh.
        exact = [x for x in named if in_full(x.target) == in_full(wanted.target)]
    chosen = exact[0] if len(exact) == 1 else choose_pair(name, named or found, wanted)
    return chosen, named.get(chosen, []) if chosen else []


def _name_of(pairs: list[LocalePair]) -> LocalePair:
    sources, targets = zip(*pairs, strict=True)
    source = max(sources, key=len)
    return LocalePair(
        source if len(set(map(in_full, sources))) == 1 else bare(source), max(targets, key=len)
    )
