"""A command does what was asked, or says why not before it starts."""

import sys

import pytest
from typer.testing import CliRunner

from mtproof import InputError
from mtproof.cli.main import app
from tests.commands import ROOT, SAVED_MODELS, json_lines, mtproof, run

pytestmark = pytest.mark.usefixtures("fake_model")


@pytest.fixture
def lines(write):
    return "-s", write("a.en", ["Open the door."]), "-t", write("a.de", ["Öffne die Tür."])


@pytest.mark.parametrize("command", [["score"], ["filter", "--best", "1"]])
@pytest.mark.parametrize(
    "name", ["de.po", "DE.PO.gz", "strings.xml", "de.yml", "a.docx", "a.xliff", "a.xls", "a.py"]
)
def test_a_format_that_is_not_written_is_refused_and_left_alone(command, name, lines, write):
    path = write(name, "the user's")
    with pytest.raises(InputError, match="does not write"):
        mtproof(*command, *lines, "-o", path)
    assert path.read_text() == "the user's"


@pytest.mark.parametrize("name", ["scores", "scores.out", "scores.pl", "scores.qe", "a.json"])
def test_a_name_that_promises_no_format_gets_json_lines(name, lines, tmp_path):
    mtproof("score", *lines, "-o", tmp_path / name)
    assert json_lines((tmp_path / name).read_text("utf-8"))[0]["score"] == 90


@pytest.mark.parametrize(
    "arguments",
    [
        "score -s a -t a -t b",
        "score -s a -t a --translation=b",
        "filter a.csv --best 1 -m a -m b",
        "evaluate translations a b -l de -l fr",
    ],
)
def test_an_option_for_one_value_is_refused_twice(arguments):
    result = CliRunner().invoke(app, arguments.split())
    assert (result.exit_code, "given 2 times" in result.output) == (2, True)


@pytest.mark.parametrize("suffix", ["csv", "xlf", "xlsx", "jsonl"])
def test_a_files_markup_is_not_scored_as_lines(suffix, write):
    files = "-s", write(f"en.{suffix}", ["{", "}"]), "-t", write(f"de.{suffix}", ["{", "}"])
    with pytest.raises(InputError, match=suffix):
        mtproof("score", *files)


@pytest.mark.parametrize(
    ("language", "reference", "old", "new"),
    [
        ("ja", "私は毎朝七時に起きて、駅まで歩いて行きます。", "駅", "学校"),
        ("th", "ฉันชอบกินข้าวผัดกับเพื่อนที่ร้านอาหารใกล้บ้านทุกวัน", "บ้าน", "โรงเรียน"),
    ],
)
def test_one_changed_word_costs_little_in_a_script_without_spaces(
    language, reference, old, new, write
):
    files = write("r", [reference]), write("h", [reference.replace(old, new)])
    (row,) = json_lines(mtproof("evaluate", "translations", *files, "-l", language, "--json"))
    assert row["bleu"] > 60
    assert row["ter"] < 20


def test_a_closed_pipe_still_gets_the_file_written(write, tmp_path):
    write("s", ["The doctor sold the red piano."] * 2000), write("t", ["医生出售了钢琴。"] * 2000)
    model = SAVED_MODELS / "format-1/linear"
    command = f"mtproof score -m {model} -s s -t t --show -o x.hter | head -1"
    result = run("bash", "-c", command, cwd=tmp_path)
    assert len((tmp_path / "x.hter").read_text().split()) == 2000
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "arguments", [["init", "new"], ["score", "-m", "ready-hter", "-s", "a.en", "-t", "a.de"]]
)
def test_what_needs_the_extra_names_the_line_that_installs_it(arguments, lines, tmp_path):
    script = "import sys; sys.modules['torch'] = None; from mtproof.cli.main import main; main()"
    env = {"PYTHONPATH": str(ROOT)}
    result = run(sys.executable, "-c", script, *arguments, cwd=tmp_path, check=False, env=env)
    assert result.stderr.startswith("error: This needs torch")
    assert 'pip install ".[train]"' in result.stderr
