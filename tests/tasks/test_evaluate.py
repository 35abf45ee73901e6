import gzip
import json

import numpy as np
import pytest
import sacrebleu
from nltk.translate.nist_score import corpus_nist
from scipy import stats
from sklearn.metrics import f1_score, matthews_corrcoef

from mtproof import InputError
from mtproof.formats.label_files import format_tags
from mtproof.stats.sentences import williams_p_value
from tests.commands import json_lines, mtproof, run

REFERENCES = [
    "The committee will meet again on Friday, after the vote.",
    "Prices rose by 3.5% in the first quarter of the year.",
    "She said that the talks had been long but useful.",
]
HYPOTHESES = [
    "The committee meets again on Friday after the vote.",
    "In the first quarter of the year, prices rose by 3.5%.",
    "She said the talks were long, but useful.",
]


def evaluate(*arguments):
    return json_lines(mtproof("evaluate", *arguments, "--json"))


def test_sentence_scores_intervals_and_tests(write):
    random = np.random.default_rng(0)
    gold = random.random(300).round(1)
    weak, strong = (gold + random.normal(0, noise, 300) for noise in (0.5, 0.1))
    files = [write(str(i), list(column)) for i, column in enumerate((gold, weak, strong, weak))]
    first, second, same = evaluate("sentences", *files)
    assert first["pearson"] == pytest.approx(stats.pearsonr(gold, weak).statistic)
    assert first["spearman"] == pytest.approx(stats.spearmanr(gold, weak).statistic)
    assert first["mae"] == pytest.approx(np.abs(gold - weak).mean())
    assert first["rmse"] == pytest.approx(np.sqrt(np.square(gold - weak).mean()))
    analytic = stats.pearsonr(gold, weak).confidence_interval()
    assert first["intervals"]["pearson"] == pytest.approx(analytic, abs=0.02)
    assert "p_values" not in first
    assert max(second["p_values"].values()) < 0.01
    assert set(same["p_values"].values()) == {1.0}
    assert "n:300" in first["signature"]


def test_williams_test_rejects_a_true_null_about_as_often_as_it_should():
    random = np.random.default_rng(0)
    golds = random.normal(size=(1000, 50))
    p_values = [williams_p_value(gold, *(gold + random.normal(size=(2, 50)))) for gold in golds]
    assert 0.03 < np.mean(np.array(p_values) < 0.05) < 0.07


def test_a_constant_prediction_has_no_correlation(write):
    files = write("gold", [0.1, 0.2, 0.4]), write("constant", [0.3] * 3)
    assert evaluate("sentences", *files)[0]["pearson"] is None
    assert "undefined" in mtproof("evaluate", "sentences", *files)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bom", "\ufeff0.1\n0.5\n0.3\n"),
        ("crlf", "0.1\r\n0.5\r\n0.3\r\n"),
        ("unended", "0.1\n0.5\n0.3"),
        ("commas", " 0,1\n0,5 \n3e-1\n\n"),
        ("zipped.gz", gzip.compress(b"0.1\n0.5\n0.3\n", mtime=0)),
    ],
)
def test_scores_saved_in_other_ways_read_the_same(write, name, content):
    (result,) = evaluate("sentences", write("gold", [0.1, 0.5, 0.3]), write(name, content))
    assert result["mae"] == 0


@pytest.mark.parametrize("value", ["high", "nan", "inf", "1e999", "0.1 0.2", "1_0"])
def test_a_score_that_is_no_number_is_refused_with_its_line(write, value):
    with pytest.raises(InputError, match=r"pred, line 2: .* is not a number"):
        evaluate("sentences", write("gold", [0.1, 0.2]), write("pred", [0.1, value]))


def test_a_missing_score_cannot_shift_the_rows(write):
    with pytest.raises(InputError, match=r"gold, line 2: .* take its line out of every file"):
        evaluate("sentences", write("gold", [0.1, "", 0.5]), write("pred", [0.1, 0.5]))


def test_tag_scores_match_scikit_learn_in_each_group(write):
    random = np.random.default_rng(0)
    gold = random.random((40, 9)) < 0.3
    predicted = gold ^ (random.random(gold.shape) < 0.2)
    lower_case = [format_tags(row).lower() for row in predicted]
    files = write("gold", list(map(format_tags, gold))), write("pred", lower_case)
    (result,) = evaluate("tags", *files, "--gaps")
    for group, columns in (("all", slice(9)), ("words", slice(1, 9, 2)), ("gaps", slice(0, 9, 2))):
        sides = gold[:, columns].ravel(), predicted[:, columns].ravel()
        ok, bad = f1_score(*sides, average=None)
        mcc = matthews_corrcoef(*sides)
        expected = {"f1_ok": ok, "f1_bad": bad, "f1_mult": ok * bad, "mcc": mcc}
        assert result[group] == pytest.approx(expected)
        low, high = result["intervals"][group]["mcc"]
        assert low < mcc < high
    assert "words" not in evaluate("tags", *files)[0]


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [
        (["OK", "OK BAD OK"], ["OK", "OK"], "pred, line 2: found 1 tags but expected 3"),
        (["OK", "OK BAD OK"], ["OK", "OK GOOD OK"], "pred, line 2: 'GOOD' is not a tag"),
        (["OK", "OK BAD"], ["OK", "OK OK"], "gold, line 2: .* Leave out --gaps"),
        (["OK", "OK"], ["OK"], "gold has 2 lines but .*pred has 1"),
        ([], [], "gold is empty"),
    ],
)
def test_bad_tag_files_are_refused(write, gold, predicted, message):
    with pytest.raises(InputError, match=message):
        evaluate("tags", write("gold", gold), write("pred", predicted), "--gaps")


def test_translation_scores_match_their_peers(write):
    files = write("ref", REFERENCES), write("hyp", HYPOTHESES)
    (result,) = evaluate("translations", *files, "-l", "en")
    peers = {"bleu": sacrebleu.BLEU(), "chrf": sacrebleu.CHRF(), "ter": sacrebleu.TER(True)}
    for name, peer in peers.items():
        assert result[name] == pytest.approx(peer.corpus_score(HYPOTHESES, [REFERENCES]).score)
    (result,) = evaluate("translations", *files, "-l", "en", "--tokenized", "--metrics", "NIST")
    expected = corpus_nist([[r.split()] for r in REFERENCES], [h.split() for h in HYPOTHESES])
    assert result["nist"] == pytest.approx(expected)
    assert "bleu" not in result


def test_nist_needs_no_five_gram(write):
    files = write("ref", ["a b c d e f"]), write("hyp", ["a b c"]), write("empty", [""])
    short, empty = evaluate("translations", *files, "-l", "en")
    assert short["nist"] == pytest.approx(0.3410, abs=5e-5)
    assert (empty["nist"], empty["bleu"], empty["ter"]) == (0, 0, 100)


def test_an_unknown_metric_is_refused(write):
    file = write("ref", REFERENCES)
    with pytest.raises(InputError, match="like bleu,nist,chrf,ter"):
        evaluate("translations", file, file, "-l", "en", "--metrics", "bleu,meteor")


def test_evaluate_reads_standard_input_and_never_imports_torch(write):
    gold = write("gold", [0.1, 0.5, 0.3])
    command = "python", "-X", "importtime", "-m", "mtproof"
    result = run(*command, "evaluate", "sentences", gold, "-", "--json", stdin=gold.read_text())
    assert json.loads(result.stdout)["mae"] == 0
    for imports in (result.stderr, run(*command, "--help").stderr):
        modules = {line.split("|")[-1].strip() for line in imports.splitlines()}
        assert "typer" in modules
        assert "torch" not in modules


def test_bad_input_ends_with_a_message_and_no_traceback(write):
    files = write("gold", [0.1]), write("pred", b"0.1\xff\n")
    result = run("mtproof", "evaluate", "sentences", *files, check=False)
    assert (result.returncode, result.stdout) == (1, "")
    (message,) = result.stderr.splitlines()
    assert message.startswith(f"error: {files[1]}, line 1: this is not UTF-8")
