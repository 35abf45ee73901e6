"""Finding damage in a model folder of format 1, which recorded no hashes.

Weights and JSON that are cut short fail to load. These are the files that would not.
"""

from pathlib import Path

_TOKENISER_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")


def silent_damage(folder: Path) -> str | None:
    for encoder in (*folder.rglob("bert/"), *folder.rglob("encoder/")):
        needed = _TOKENISER_FILES if encoder.name == "bert" else _TOKENISER_FILES[:1]
        if missing := [name for name in needed if not (encoder / name).is_file()]:
            return f"{(encoder / missing[0]).relative_to(folder)} is missing"
    for codes in folder.rglob("bpe.*.codes"):
        if _lacks_merges(codes, codes.with_name(f"dict.{codes.suffixes[0][1:]}.txt")):
            return f"{codes.relative_to(folder)} is cut short"
    return None


def _lacks_merges(codes: Path, dictionary: Path) -> bool:
    """Each piece of the dictionary that is longer than a character was made by a merge."""
    text, entries = codes.read_text("utf-8"), dictionary.read_text("utf-8").splitlines()
    merged = {code.replace(" ", "").removesuffix("</w>") for code in text.splitlines()}
    pieces = [entry.split()[0].removesuffix("@@") for entry in entries]
    longer = [x for x in pieces if len(x) > 1 and "@" not in x and not x.startswith("madeupword")]
    # A dictionary from fairseq may also hold tags, or the other language's pieces.
    record = codes.with_name("training.json")
    imported = "madeupword0000" in pieces or (
        record.is_file() and b"imported" in record.read_bytes()
    )
    allowed = 0.5 if imported else 0.002
    return not text.endswith("\n") or sum(x not in merged for x in longer) > allowed * len(longer)
