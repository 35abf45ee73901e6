"""Write the embedded sample from a small model-written grammar: `make sample`.

Its "machine translations" are correct ones with errors put in. Most errors swap a word for
another of its kind, which reads well, so only a model that reads the source can find them.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from mtproof.support.output import write_lines

FOLDER = Path("data/sample")
SIZES = {"parallel": 2400, "parallel-dev": 100, "train": 1500, "dev": 200, "test": 200}

_WORDS = {
    "person": "teacher 老师, doctor 医生, student 学生, driver 司机, lawyer 律师, nurse 护士, "
    "manager 经理, farmer 农民, reporter 记者, engineer 工程师",
    "verb": "bought 购买, found 找到, sold 出售, cleaned 清洗, checked 检查, lost 丢失, "
    "repaired 修理, received 收到",
    "quality": "red 红色, black 黑色, white 白色, expensive 昂贵, cheap 便宜, beautiful 漂亮",
    "thing": "computer 电脑, bicycle 自行车, watch 手表, umbrella 雨伞, camera 相机, table 桌子, "
    "phone 手机, piano 钢琴, suitcase 行李箱, chair 椅子",
    "place": "school 学校, hospital 医院, airport 机场, market 市场, library 图书馆, "
    "station 车站, office 办公室, park 公园",
    "time": "Yesterday 昨天, Today 今天, Recently 最近, Later 后来, Finally 最后",
}
LEXICON = {kind: dict(map(str.split, words.split(", "))) for kind, words in _WORDS.items()}
# A slot is a kind of word. `friend` is a second person.
LEXICON["friend"] = LEXICON["person"]
FRAMES = (
    ("The person verb the quality thing.", "person verb 了 quality 的 thing 。"),
    ("time, the person verb the thing.", "time ， person verb 了 thing 。"),
    ("The person verb the thing at the place.", "person 在 place verb 了 thing 。"),
    ("Who verb the quality thing at the place?", "谁 在 place verb 了 quality 的 thing ？"),
    ("The person said that the friend verb the thing.", "person 说 friend verb 了 thing 。"),
    ("time, the person met the friend at the place.", "time ， person 在 place 遇见 了 friend 。"),
    (
        "time, the person verb the quality thing at the place.",
        "time ， person 在 place verb 了 quality 的 thing 。",
    ),
)


def sentences(random: Random) -> Iterator[tuple[str, str, str]]:
    """(source, MT, post-edit), with no source twice."""
    seen = set()
    while True:
        source, slots = random.choice(FRAMES)
        error_rate = random.choice((0, 0.15, 0.4, 0.7))
        mt = post_edit = ""
        for slot in slots.split():
            right = written = slot
            if words := LEXICON.get(slot):
                english, right = random.choice(list(words.items()))
                source = source.replace(slot, english)
                written = right
                if random.random() < error_rate:
                    swapped = random.choice([word for word in words.values() if word != right])
                    (written,) = random.choices((swapped, "", right * 2), weights=(8, 1, 1))
            mt, post_edit = mt + written, post_edit + right
        if source not in seen:
            seen.add(source)
            yield source, mt, post_edit


def write_sample(folder: Path = FOLDER) -> None:
    rows = list(islice(sentences(Random(1)), sum(SIZES.values())))
    Random(2).shuffle(rows)  # Short frames run out of new sentences first.
    remaining = iter(rows)
    for name, size in SIZES.items():
        part = list(islice(remaining, size))
        lines = ["source\tmt\tpost_edit", *map("\t".join, part)]
        if name.startswith("parallel"):
            lines = ["source\treference", *(f"{source}\t{right}" for source, _, right in part)]
        write_lines(folder / f"{name}.tsv", lines)


if __name__ == "__main__":
    write_sample()
