"""The tables of the re-decoder's benchmarks."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from mtproof.corpus.segment import Segment
from mtproof.lab.corpora.catalog import Catalog
from mtproof.stats.translations import Metric, corpus_merit
from mtproof.text.edits import Edit, apply_edits
from tools.figures import Rows, p_value, read_metrics

PAIRS = ("en-zh", "zh-en")
POST_EDIT = "post-edit-en-zh"
SYSTEMS = {"ours": "Our Transformer", "KSAI": "KSAI", "Baidu": "Baidu"}
# Chen et al.'s Table 5: BLEU and NIST before re-decoding, then after.
TABLE_5 = {
    "en-zh": {
        "ours": (31.52, 7.84, 32.78, 7.99),
        "KSAI": (42.42, 9.14, 42.61, 9.15),
        "Baidu": (42.49, 9.22, 42.65, 9.24),
    },
    "zh-en": {
        "ours": (25.15, 7.02, 26.51, 7.18),
        "KSAI": (40.25, 9.09, 40.79, 9.13),
        "Baidu": (40.95, 9.21, 41.45, 9.25),
    },
}
_OUTPUTS = {
    "Word table": ("guarded", "table"),
    "`paper` mode": ("transredecoder", "redecoded"),
    "`guarded`": ("guarded", "redecoded"),
}
# The stronger baseline, which tools/word_table.py makes
_POST_EDIT_OUTPUTS = _OUTPUTS | {"Word table": ("v2-table", "table")}
_OTHER_EXAMPLES = 3


def _test(benchmark: str, system: str, model: str = "guarded", output: str = "untouched") -> Any:
    return read_metrics(benchmark, model)["test"][system][output]


def _change(before: Any, after: Any, key: str) -> str:
    return f"{after[key] - before[key]:+.2f} ({p_value(after[f'{key}_p'])})"


def redecoder_headline() -> Rows:
    rows: Rows = [("Test", "Untouched", *_OUTPUTS)]
    cases = [
        (f"news-{pair}", system, f"BLEU, {SYSTEMS[system]}, {pair}", "bleu")
        for system in SYSTEMS
        for pair in PAIRS
    ]
    for benchmark, system, title, key in (
        *cases,
        (POST_EDIT, "test", "TER, post-edits, en-zh", "ter"),
    ):
        before = _test(benchmark, system)[key]
        outputs = _POST_EDIT_OUTPUTS if benchmark == POST_EDIT else _OUTPUTS
        changes = (_test(benchmark, system, *output)[key] - before for output in outputs.values())
        rows.append((title, f"{before:.2f}", *(f"{change:+.2f}" for change in changes)))
    return rows


def table_5(pair: str) -> Rows:
    keys, benchmark = ("bleu", "nist", "paper_bleu", "paper_nist"), f"news-{pair}"
    rows: Rows = [("System", "Output", "BLEU", "NIST", "`paper` BLEU", "`paper` NIST", "Edits")]
    for system, title in SYSTEMS.items():
        before = _test(benchmark, system)
        rows.append((title, "Untouched", *(f"{before[key]:.2f}" for key in keys), ""))
        for name, output in _OUTPUTS.items():
            after = _test(benchmark, system, *output)
            rows.append(
                ("", name, *(_change(before, after, x) for x in keys), f"{after['edits']:,}")
            )
        bleu, nist, bleu_after, nist_after = TABLE_5[pair][system]
        theirs = (
            f"*{bleu:.2f}, {bleu_after - bleu:+.2f}*",
            f"*{nist:.2f}, {nist_after - nist:+.2f}*",
        )
        rows.append(("", "*The paper's*", "", "", *theirs, ""))
    return rows


def margins_on_dev() -> Rows:
    rows: Rows = [("Benchmark", "Dev system", "Gain at the default", "Own margin", "Gain at that")]
    for benchmark in (*(f"news-{pair}" for pair in PAIRS), POST_EDIT):
        run = read_metrics(benchmark, "guarded.training")
        title = f"`{benchmark}`, default {run['margin']}"
        for name, dev in run["dev"].items():
            system = name.partition("newstest2018.")[2].rpartition(".")[0] or name
            gain, own = (f"{dev[key]:+.2f}" for key in ("gain", "gain_at_own_margin"))
            rows.append((title, system, gain, dev["own_margin"], own))
            title = ""
    return rows


def post_editing() -> Rows:
    keys, before = ("ter", "unpunctuated_ter"), _test(POST_EDIT, "test")
    rows: Rows = [
        ("Output", "TER", "TER without punctuation", "Edits", "Segments better", "Segments worse"),
        ("Untouched", *(f"{before[key]:.2f}" for key in keys), "", "", ""),
    ]
    outputs = {"Word table, from v2 and v1": _OUTPUTS["Word table"]} | _POST_EDIT_OUTPUTS
    for name, output in outputs.items():
        after = _test(POST_EDIT, "test", *output)
        scores = (f"{after[key]:.2f} ({p_value(after[f'{key}_p'])})" for key in keys)
        counts = (f"{after[key]:,}" for key in ("edits", "segments_better", "segments_worse"))
        rows.append((name, *scores, *counts))
    return rows


def table_6(pair: str) -> Rows:
    """Every example that a mode improves or `guarded` edits, and the first few others."""
    rows: Rows = [("Source", "`paper` mode", "`guarded`")]
    others = 0
    for line, segment in enumerate(Catalog().read(f"examples-{pair}"), 1):
        cells = [_example(pair, model, line, segment) for model in ("transredecoder", "guarded")]
        notable = bool(cells[1]) or cells[0].endswith("*(better)*")
        others += not notable
        if notable or (cells[0] and others <= _OTHER_EXAMPLES):
            rows.append((segment.source, *(cell or "No edit" for cell in cells)))
    return rows


def _example(pair: str, model: str, line: int, segment: Segment) -> str:
    file = Path("benchmarks", f"news-{pair}", "predictions", model, "examples.edits.jsonl")
    records = map(json.loads, file.read_bytes().splitlines())
    edits = [Edit(**record) for record in records if record.pop("line") == line]
    if not edits:
        return ""
    bleu = corpus_merit([segment.reference], pair[-2:], Metric.BLEU)
    gain = bleu([apply_edits(segment.mt, edits)]) - bleu([segment.mt])
    marked = (
        replace(x, text=_tagged("del", segment.mt[x.start : x.end]) + _tagged("ins", x.text))
        for x in edits
    )
    verdict = "better" if gain > 0 else "worse" if gain < 0 else "the same"
    return f"{apply_edits(segment.mt, marked)} *({verdict})*"


def _tagged(tag: str, text: str) -> str:
    return text and f"<{tag}>{text}</{tag}>"


TABLES = (redecoder_headline, table_5, margins_on_dev, post_editing, table_6)
