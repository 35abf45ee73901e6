"""Dictionaries and BPE codes that other tools wrote."""

import re
from pathlib import Path

from mtproof.formats.lines import TextFile
from mtproof.lab.words.subwords import SYMBOLS
from mtproof.support.errors import InputError

_VERSION = "#version: 0.2"
_PIECE = re.compile(r"[^ \t]+")


def read_dictionary(path: Path) -> dict[str, int]:
    """fairseq's `piece count` lines. A line's place is its id, so none may be left out."""
    if not path.is_file():
        raise InputError(f"There is no {path}. Name the folder that holds the dictionaries.")
    file = TextFile.at(path)
    counts: dict[str, int] = {}
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        *pieces, count = line.split()
        if pieces and (pieces[0] in counts or pieces[0] in SYMBOLS):
            raise file.error(number, "this piece repeats an earlier one, which is not supported.")
        if len(pieces) != 1 or not count.isdecimal():
            raise file.error(number, "a line of fairseq's dictionary is a piece and its count.")
        counts[pieces[0]] = int(count)
    if not counts:
        raise InputError(f"{path} is empty. Use the dictionary that the model was trained with.")
    if sum(piece.startswith("▁") for piece in counts) > len(counts) / 10:
        raise InputError(
            f"{path} holds SentencePiece's pieces, which are not supported. "
            "mtproof takes the BPE of subword-nmt or fastBPE."
        )
    return counts


def read_codes(path: Path) -> list[str]:
    """subword-nmt's merges or fastBPE's, as subword-nmt writes them."""
    file = TextFile.at(path)
    codes: list[str] = []
    for number, line in enumerate(file, 1):
        parts = _PIECE.findall(line)
        if len(parts) == 3 and parts[2].isdecimal():  # fastBPE adds a count, and has no header.
            codes = codes or [_VERSION]
        elif len(parts) not in (0, 2):
            raise file.error(number, "a line of BPE codes is the two pieces that it merges.")
        if parts and parts == line.split():  # No token of ours holds a no-break space or the like.
            codes.append(" ".join(parts[:2]))
    if len(codes) < 2:
        raise InputError(f"{path} has no BPE merges. Name the codes of subword-nmt or fastBPE.")
    return codes
