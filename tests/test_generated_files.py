"""Files that a `make` target writes must be up to date."""

import pytest

from tests.commands import ROOT
from tools import sample, tables


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


def test_the_tables_in_the_docs_match_the_metrics():
    for page in tables.pages():
        text = page.read_text("utf-8")
        assert text == tables.filled(text), f"Run `make docs` for {page}."


def test_the_sample_is_what_its_grammar_writes(tmp_path):
    sample.write_sample(tmp_path)
    for name in sample.SIZES:
        written = (tmp_path / f"{name}.tsv").read_bytes()
        assert (sample.FOLDER / f"{name}.tsv").read_bytes() == written, "Run `make sample`."
