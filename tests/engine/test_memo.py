from mtproof.engine.memo import Memo
from mtproof.engine.model import Estimate, Passage, Reading


def test_short_segments_are_remembered_and_long_ones_do_not_pile_up():
    read = []
    memo = Memo(lambda readings, _: [read.append(x) or Estimate(0) for x in readings])
    short = Reading(Passage("Yes", ()), Passage("Ja", ()))
    for _ in range(2):
        memo.estimate([short, short], None)
    assert read == [short]
    for number in range(20):
        memo.estimate([short._replace(mt=Passage(f"{number:<100000}", ()))], None)
    memo.estimate([short], None)
    assert read.count(short) == 2
