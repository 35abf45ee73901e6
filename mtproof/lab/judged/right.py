"""Right translations of English: everyday sentences, medical text and software strings."""

import html
import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from babel.messages.pofile import read_po
from langcodes import Language

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged.rated import lines
from mtproof.lab.judged.row import Split, key
from mtproof.stats.sentences import pearson
from mtproof.text.prose import Prose

_TATOEBA_DEV = 200
_LEAST_LENGTH_CORRELATION = 0.7
_TMX_UNIT = re.compile('tuid="([^":]*).*?<seg>(.*?)</seg>.*?<seg>(.*?)</seg>', re.DOTALL)


class Right(NamedTuple):
    english: str
    language: str
    text: str


def tatoeba(data: DataFolder, split: Split) -> Iterator[Right]:
    part = {"train": slice(-_TATOEBA_DEV), "dev": slice(-_TATOEBA_DEV, None), "test": slice(0)}
    for name in data.downloads:
        if match := re.fullmatch(r"(tatoeba/tatoeba\.(\w+)-eng)\.eng", name):
            stem, code = match.groups()
            language = "zh" if code == "cmn" else str(Language.get(code))
            pairs = list(zip(lines(data, name), lines(data, f"{stem}.{code}"), strict=True))
            yield from (Right(english, language, text) for english, text in pairs[part[split]])


def tico19(data: DataFolder) -> Iterator[Right]:
    """Three French documents are out of step with their English, which their lengths show."""
    for name in data.downloads:
        if match := re.match(r"tico19/all\.en-(\w+)", name):
            (file,) = data.find("*.tmx", name)
            for _, units in groupby(_TMX_UNIT.findall("\n".join(file)), itemgetter(0)):
                pairs = [[html.unescape(text).strip() for text in unit[1:]] for unit in units]
                lengths = [list(map(len, side)) for side in zip(*pairs, strict=True)]
                if pearson(*lengths) > _LEAST_LENGTH_CORRELATION:
                    yield from (Right(english, match[1], text) for english, text in pairs)


def ui_strings(data: DataFolder, project: str) -> Iterator[Right]:
    """As a model reads them, and without those that were left in English."""
    for name in data.downloads:
        if match := re.match(f"ui-strings/{project}/([a-z]+)", name):
            for message in read_po(lines(data, name)):
                texts = [
                    t if isinstance(t, str) else t[0] for t in (message.id, message.string or "")
                ]
                english, text = (" ".join(Prose.of(t).text.split()) for t in texts)
                if key(english) and key(text) not in ("", key(english)) and not message.fuzzy:
                    yield Right(english, match[1], text)
