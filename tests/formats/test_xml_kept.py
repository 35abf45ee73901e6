"""Over generated XLIFF and TMX, `score`, `filter` and `redecode` change only what they own.

A job is generated again from its seed, as each command should leave it, and bytes are compared.
"""

import random
import re
from typing import NamedTuple

import pytest

from mtproof.text.locales import parse_locales
from tests.documents import DIALECTS, XLIFF
from tests.fakes import WRONG
from tests.schemas import validate

SOURCE = "The door of the house is open today"
SPELLINGS = ["Tür", "T&#252;r", "T&#xFC;r", "<![CDATA[Tür]]>", "T<!-- <é> -->ür", "<?a b?>Tür"]
ENCODINGS = [
    ("", "utf-8"),
    ('\ufeff<?xml version="1.0" encoding="utf-8"?>', "utf-8"),
    ("<?xml version='1.0' encoding='ISO-8859-1' standalone='no' ?>", "latin-1"),
    ('\ufeff<?xml version="1.0" encoding="UTF-16"?>', "utf-16-be"),
    ('<?xml version="1.0" encoding="UTF-16"?>', "utf-16-le"),
    ('<?xml version="1.0" encoding="GB18030"?>', "gb18030"),
]
OURS = re.compile(
    r"""\s*(?: <(context-group)[^>]*x-mtproof.*?</\1> | <note\ (?:from|category)="mtproof.*?</note>
    | <prop\ type="x-mtproof.*?</prop> | <note>mtproof.*?</note>
    | <(mda:metadata|its:locQualityIssues).*?</\2> | <notes><note\ category="mtproof.*?</notes> )
    | \ xmlns:its="[^"]*"\ its:version="2.0"\ its:locQualityIssuesRef="[^"]*" """,
    re.VERBOSE | re.DOTALL,
)


class Segment(NamedTuple):
    source: str
    target: str
    dropped: bool


class Job:
    def __init__(self, seed, after=None):
        self.after, self.random = after, random.Random(seed)
        self.pick, self.scored, self.edited = self.random.choice, 0, 0
        self.line = self.pick(["", "\n", "\r\n\t"])
        self.declaration, self.codec = self.pick(ENCODINGS)

    def text(self, kind):
        body = self.tmx() if kind == "tmx" else self.xliff(kind)
        return f"{self.declaration}{self.line}<!-- é -->{body}{self.line}"

    def some(self, make):
        return "".join(make(n) for n in range(self.random.randint(1, 4)))

    def segment(self, locked, tags, protect=None):
        wrong, protected = self.pick([True, False]), protect and self.pick([True, False, False])
        mends = wrong and not (locked or protected)
        word = "gut" if mends and self.after == "redecode" else WRONG if wrong else "offen"
        word = (protect if protected else self.pick(["{}", "<![CDATA[{}]]>"])).format(word)
        tags, door = self.pick(["{}", *tags]), self.pick(SPELLINGS)
        self.scored, self.edited = self.scored + (not locked), self.edited + mends
        target = f"Die {tags.format(door)} des Hauses ist heute {word}"
        source = SOURCE.replace("door", tags.format("door"))
        return Segment(source, target, mends and self.after == "filter")

    def tmx(self):
        header = "<header srclang='en'><note>a &quot;b&quot;</note></header>"
        return f'<tmx version="1.4">{header}<body>{self.some(self.memory_unit)}</body ></tmx>'

    def memory_unit(self, number):
        def variant(language, text):
            return f"{self.line}<tuv xml:lang = '{language}'>{self.line}<seg>{text}</seg></tuv>"

        lock = self.pick(["", "", '<prop type="x-ConfirmationLevel">ApprovedSignOff</prop>'])
        other = self.pick(["", variant("fr", f"{WRONG}&#xB;"), variant("de-CH", WRONG)])
        if number and other and self.pick([True, False]):
            return f"{self.line}<tu>{variant('en', SOURCE)}{other}</tu>"
        tags = ['<bpt i="1">&lt;b></bpt>{}<ept i="1">&lt;/b&gt;</ept>', '<ph x="1" ></ph>{}']
        own = self.segment(lock, tags)
        variants = [
            variant("en", own.source),
            other,
            variant("de-DE", own.target) * (not own.dropped),
        ]
        self.random.shuffle(variants)
        return f"{self.line}<tu>{lock}{''.join(variants)}</tu>" * bool(other or not own.dropped)

    def xliff(self, kind):
        if kind == "2.1":
            root = f'version="2.1" xmlns="{XLIFF}:2.0" srcLang="en" trgLang="de-DE"'
            return f'<xliff {root}><file id="f">{self.some(self.unit)}</file></xliff>'
        version = kind if kind == "1.1" else "1.2"
        units = self.some(self.trados_unit if kind == "trados" else self.trans_unit)
        other = f'<trans-unit id="0"><source>a</source><target>{WRONG}</target></trans-unit>'
        file = "<file original='a' datatype='html' source-language='en' target-language='{}'>"
        file += "<body>{}</body></file>"
        files = file.format("de-DE", units) + self.pick(["", file.format("de-AT", other)])
        return f'<xliff version="{version}" xmlns="{XLIFF}:{version}" {DIALECTS}>{files}</xliff>'

    def trans_unit(self, number):
        locks = ['approved="yes"', "mq:locked='locked'", 'm:locked="true"', 'translate="no"']
        lock, group = self.pick([*locks, *[""] * 6]), self.pick(['translate="no"', *[""] * 6])
        state = self.pick(["", " state='final'", ' state="translated" ', ""])
        tags = ['<g id="1">{}</g>', "<x id='1' ></x>{}"]
        own = self.segment(
            lock or group or "final" in state, tags, '<mrk mtype="protected">{}</mrk>'
        )
        target = f"{self.line}<target{state}>{own.target}</target>" * (not own.dropped)
        more = self.pick(["", "<note from='pm'>a&#13;&#10;&apos;</note>"])
        more += self.pick(["", f"<alt-trans><target>{WRONG}</target></alt-trans>", "<m:own/>"])
        unit = f"{self.line}<source>{own.source}</source>{target}{self.line}{more}"
        unit = f'<trans-unit id="{number}" {lock}>{unit}</trans-unit>'
        return f"<group {group}>{self.line}{unit}</group>"

    def trados_unit(self, number):
        sources = targets = states = ""
        for mid in range(self.random.randint(1, 3)):
            lock = self.pick([' locked="true"', ' conf="ApprovedSignOff"', "", "", ""])
            own = self.segment(lock, ['<g id="1">{}</g>'], '<mrk mtype="protected">{}</mrk>')
            sources += f'<mrk mtype="seg" mid="{mid}">{own.source}</mrk> '
            targets += f'<mrk mtype="seg" mid="{mid}">{own.target * (not own.dropped)}</mrk> '
            state = lock or ' conf="Draft" origin="mt"' * (not own.dropped)
            states += f'<sdl:seg id="{mid}"{state} />'
        texts = f"<source>a</source><seg-source>{sources}</seg-source><target>{targets}</target>"
        return (
            f'<trans-unit id="{number}">{texts}<sdl:seg-defs>{states}</sdl:seg-defs></trans-unit>'
        )

    def unit(self, number):
        lock = self.pick(['translate="no"', *[""] * 5])

        def segment(n):
            state = self.pick(["", ' state="final"', " state='translated'", ""])
            tags = [f'<pc id="{n}">{{}}</pc>', f'<sc id="{n}"/>{{}}<ec startRef="{n}"/>']
            protect = f'<sm id="m{n}" translate="no"/>{{}}<em startRef="m{n}"/>'
            own = self.segment(lock or "final" in state, tags, protect)
            state, target = ("", "") if own.dropped else (state, f"<target>{own.target}</target>")
            return f"{self.line}<segment{state}><source>{own.source}</source>{target}</segment>"

        notes = self.pick(["", f"{self.line}<notes>{self.line}<note>Mine</note></notes>"])
        return f'{self.line}<unit id="{number}" {lock}>{notes}{self.some(segment)}</unit>'


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("kind", ["tmx", "1.1", "1.2", "trados", "2.1"])
def test_commands_change_only_what_they_own(run, write, kind, seed):
    job, pair = Job(seed), parse_locales("en:de-DE")
    path = write("a.tmx" if kind == "tmx" else "a.xlf", job.text(kind).encode(job.codec))
    for command, mark, count in (
        ("score", r'type="(x-|x-mtproof-)?hter"', job.scored),
        ("redecode", "before: ", job.edited),
        ("filter", "mtproof", 0),
    ):
        output = run(command, path, pair=pair)
        text = output.read_bytes().decode(job.codec)
        assert OURS.sub("", text) == Job(seed, command).text(kind)
        assert len(re.findall(mark, text)) == count
        if kind != "tmx":
            validate(output)
        if command == "score":
            assert run(command, output, pair=pair).read_bytes() == output.read_bytes()
