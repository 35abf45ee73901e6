"""JSON Lines from a pipe."""

import json
import os
import subprocess
import sys
from itertools import chain
from pathlib import Path
from threading import Event

import pytest

from mtproof import InputError
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.support.streams import CHUNK_ROWS, chunks_as_they_arrive
from mtproof.tasks.score import score_input
from mtproof.text.locales import LocalePair
from tests.commands import ENVIRONMENT, ROOT, json_lines

PLAIN = '{"source": "Save the file.", "mt": "Die Datei speichern."}\n'


@pytest.fixture
def score(fake_model, monkeypatch, capsys):
    def run(content, options=ReadOptions()):  # noqa: B008 (it is frozen)
        """From a pipe, or from a Path."""
        reading, writing = os.pipe()
        os.write(writing, b"" if isinstance(content, Path) else content)
        os.close(writing)
        with open(reading) as pipe:
            monkeypatch.setattr(sys, "stdin", pipe)
            file = content if isinstance(content, Path) else Path("-")
            score_input(Location(file, format="jsonl", options=options), workers=1)
        return json_lines(capsys.readouterr().out)

    return run


def test_each_line_is_answered_before_the_next_is_written():
    command = [sys.executable, "-m", "tests.fakes", "score", "-", "--format", "jsonl"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, bufsize=0, **pipes) as process:
        for number in (1, 2, 3):
            process.stdin.write(f"{PLAIN}\n".encode() + b" ")
            assert json.loads(process.stdout.readline())["id"] == number
        process.terminate()  # While its input is still open
        assert process.wait(60) == 143
        assert len(process.stderr.readlines()) == 1


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("", {}),
        (f"\n{PLAIN}\n{PLAIN}".replace("\n", "\r\n").rstrip(), {}),
        (f"[\n{PLAIN},\n{PLAIN}]", {}),
        (
            PLAIN + '{"src": "Save", "target": "Speichern", "id": "a", "max_length": 4}\n' + PLAIN,
            {},
        ),
        ('{"id": 4, "source": "Save"}\n{"source": "Save", "hyp": "Speichern"}\n', {}),
        ('{"a": "Save"}\n{"a": "Save", "b": "Speichern"}\n', {"columns": ["a", "b"]}),
        ('{"translation": {"en": "1,000 m", "de": "1,000 m weit"}}\n', {}),
        ('{"de": "Die Datei", "en": "The file"}\n', {"pair": LocalePair("en", "de-CH")}),
    ],
)
def test_a_pipe_gives_what_the_file_gives(text, options, score, write):
    expected = score(write("file.jsonl", text), ReadOptions(**options))
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert score(text.encode(encoding), ReadOptions(**options)) == expected


@pytest.mark.parametrize("line", [b"{", b'{"source": "\xff"}', b'{"source": "a", "mt": [1]}'])
def test_a_bad_line_ends_the_run_after_the_lines_before_it(line, score, capsys):
    with pytest.raises(InputError, match="standard input, line 3"):
        score(f"{PLAIN}{PLAIN}".encode() + line + f"\n{PLAIN}".encode())
    assert len(json_lines(capsys.readouterr().out)) == 2


@pytest.mark.parametrize("columns", [(), ("source", "draft")])
def test_a_misspelt_key_is_not_taken_for_an_empty_translation(columns, score):
    with pytest.raises(InputError, match="2 'nt'"):
        score(b'{"source": "Save", "nt": "Speichern"}\n', ReadOptions(columns=columns))


def test_what_has_already_arrived_goes_in_full_chunks():
    asked, arrived = Event(), Event()

    def items():
        yield 0
        asked.wait()
        yield from range(1, 2 * CHUNK_ROWS + 2)
        arrived.set()

    chunks = chunks_as_they_arrive(items())
    assert [next(chunks), next(chunks)] == [[0], []]
    asked.set()
    assert arrived.wait(60)
    rest = list(chunks)
    assert list(map(len, rest[:2])) == [CHUNK_ROWS] * 2
    assert list(chain(*rest)) == list(range(1, 2 * CHUNK_ROWS + 2))
