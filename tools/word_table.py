"""The post-editing baseline, learnt from MLQE-PE v2 alone: `python -m tools.word_table`.

The benchmark's own table also learns from v1, as its guard does, and is the weaker for it.
"""

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.systems import System
from mtproof.lab.models.guard.edit_table import EditTable
from mtproof.lab.pipeline.redecoder_metrics import Edits, compare_outputs
from mtproof.lab.words.draft import Draft
from mtproof.stats.translations import Metric
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.text.languages import parse_pair
from tools.results import BENCHMARKS

if __name__ == "__main__":
    with exit_on_input_error():
        train, test = (list(Catalog().read(f"mlqe-v2-en-zh-{x}")) for x in ("train", "test"))
        table = EditTable.learn((x.mt.split(), x.reference.split()) for x in train)
        drafts = [Draft.of("", x.mt, parse_pair("en-zh"), True) for x in test]
        outputs: dict[str, Edits] = {
            "untouched": [()] * len(test),
            "table": [draft.edits(table.likeliest_changes(draft.words)) for draft in drafts],
        }
        figures = compare_outputs(System("test", test, True), outputs, "zh", [Metric.TER])
        write_json(
            BENCHMARKS / "post-edit-en-zh/metrics/v2-table.json", {"test": {"test": figures}}
        )
