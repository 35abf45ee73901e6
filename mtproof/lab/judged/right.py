"""Right translations of English: everyday sentences, medical text and software strings."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from babel.messages.pofile import read_po
from langcodes import Language

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged.rated import lines
from mtproof.lab.judged.row import Split, key

_TATOEBA_DEV = 200
_TMX_SEGMENT = re.compile("<seg>(.*?)</seg>", re.DOTALL)
_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w*\}|<[^>]*>")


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
    for name in data.downloads:
        if match := re.match(r"tico19/all\.en-(\w+)", name):
            (file,) = data.find("*.tmx", name)
            texts = [html.unescape(t).strip() for t in _TMX_SEGMENT.findall("\n".join(file))]
            for english, text in zip(texts[::2], texts[1::2], strict=True):
                yield Right(english, match[1], text)


def ui_strings(data: DataFolder, project: str) -> Iterator[Right]:
    """Without placeholders and tags, as a model reads them, and without what was left in English."""
    for name in data.downloads:
        if match := re.match(f"ui-strings/{project}/([a-z]+)", name):
            for message in read_po(lines(data, name)):
                texts = [
                    t if isinstance(t, str) else t[0] for t in (message.id, message.string or "")
                ]
                english, text = (" ".join(_PLACEHOLDER.sub(" ", t).split()) for t in texts)
                if key(english) and key(text) not in ("", key(english)) and not message.fuzzy:
                    yield Right(english, match[1], text)
