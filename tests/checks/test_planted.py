"""Faults that are planted at random in every syntax of placeholders."""

from random import Random

import pytest

from tests.checks import flags

NAMES = {"user_name": "benutzer", "fileName": "datei", "item_count": "zahl", "shopCity": "stadt"}
FRAMES = [
    ("en:de", "We sent {} to {} today.", "Wir haben {} heute an {} gesendet."),
    ("en:de", "{} follows {}", "{} folgt {}"),
    ("en:fr", "Move {} into {}?", "Déplacer {} dans {}\xa0?"),
    ("en:ru", "Could not find {} in {}.", "Не удалось найти {} в {}."),
    ("en:ja", "Copied {} to {}.", "{}を{}にコピーしました。"),
    ("en:zh", "Add {} to {} now", "立即将{}添加到{}中"),
    ("en:ar", "Send {} to {}.", "أرسل {} إلى {}."),
    ("en:tr", "{} was moved to {}.", "{} öğesi {} konumuna taşındı."),
]
# § is a name, ¤ its place from 1, and ~ a word of the text.
SYNTAXES = [
    *("%s", "%d", "%.2f", "%lld", "%@", "%¤$s", "%¤$@", "%(§)s", "%(§)d", "%<§>s", "%#@§@", "%¤"),
    *("{}", "{¤}", "{§}", "{¤:N2}", "{§, number}", "%{§}", "${§}", "#{§}", "{ $§ }"),
    *("{{§}}", "{{{§}}}", "{{ § | upper }}", "{% § %}", "<%= § %>", "$t(§)"),
    *("$§", "$§$", "$(§)", "%§%", "%§", "@§", " :§", " !§", "[[§]]", "__§__", "*|§|*", "\\(§)"),
    *("<b>~</b>", "<¤>~</¤>", '<a href="/§">~</a>', "<§/>", "[§]~[/§]", "{¤>~<¤}", "[~](/§)"),
    "{§, plural, one {# ~} few {# ~} many {# ~} two {# ~} zero {# ~} other {# ~}}",
    "{§, select, a {~} other {~}}",
    "{ $§ ->\n [a] ~\n *[b] ~\n}",
]
DRAWS = 100


def spelt(syntax, name, place):
    return syntax.replace("§", name).replace("¤", str(place)).replace("~", "Acme")


def faults(syntax, name, place):
    """Lost, changed, cut short, split, or in full-width signs."""
    right = spelt(syntax, name, place)
    first = next(at for at, x in enumerate(right) if not x.isspace())
    wide = right[:first] + chr(ord(right[first]) + 0xFEE0) + right[first + 1 :]
    found = ["", right[:-1], right[first + 1 :], wide, spelt(syntax, NAMES[name], place + 2)]
    if not right.startswith(("{", "[Acme")):
        found.append(f"{right[: first + 1]} {right[first + 1 :]}")
    return [x for x in found if x != right]


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_98_of_100_faults_are_found_and_no_right_text_is_flagged(syntax):
    random, missed = Random(syntax), []
    for _ in range(DRAWS):
        pair, source, mt = random.choice(FRAMES)
        names, at = random.sample(sorted(NAMES), 2), random.randrange(2)
        pieces = [spelt(syntax, name, place) for place, name in enumerate(names, 1)]
        source = source.format(*pieces)
        assert flags(source, mt.format(*pieces), pair) == ()
        pieces[at] = random.choice(faults(syntax, names[at], at + 1))
        if "placeholder" not in flags(source, mt.format(*pieces), pair):
            missed.append(mt.format(*pieces))
    assert len(missed) <= DRAWS * 0.02, missed
