from mtproof.checks.checker import Checker
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.text.locales import parse_locales


def unit_of(source, mt, pair="en:de", **fields):
    return Unit(1, Segment(source, mt), locales=pair and parse_locales(pair), **fields)


def findings(source, mt, pair="en:de", checker=None, **fields):
    found = (checker or Checker()).findings(unit_of(source, mt, pair, **fields))
    for x in found:
        assert x.text == (mt if x.side == "mt" else source)[x.start : x.end] != ""
    return found


def flags(*texts, **fields):
    return tuple(dict.fromkeys(x.category for x in findings(*texts, **fields) if x.is_serious))
