"""That the taggers learn from each kind of feature, and what `score` makes of them."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

import mtproof as library
from mtproof import InputError
from mtproof.corpus.segment import Segment, read_segments
from mtproof.lab.corpora.word_vectors import WordVectors
from mtproof.lab.models.tagger.baseline import Baseline
from mtproof.lab.models.tagger.bert_features import read_cache, write_cache
from mtproof.lab.models.tagger.columns import IGNORED, Columns
from mtproof.lab.models.tagger.config import BertFeaturesConfig, Config
from mtproof.lab.models.tagger.encoders import context
from mtproof.lab.models.tagger.model import load
from mtproof.lab.models.tagger.training import Materials, train_tagger
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.stats.tags import best_threshold, f1_mult
from mtproof.text.alignment import Aligner
from mtproof.text.languages import parse_pair
from mtproof.text.tokens import TextConfig
from tests.commands import json_lines, metrics, mtproof, probabilities, run

PAIR = parse_pair("en-zh")
SOURCE = "The teacher bought the red computer."
WRONG_WORD, MISSING_WORD = "老师购买了红色的雨伞。", "老师购买了红色的。"
SMALL = {"width": 16, "hidden": 16, "layers": 1, "feed_forward": 16, "decoding": "threshold"}
BRIEFLY = {"optimizer": "adam", "learning_rate": 0.02, "batch_segments": 25, "max_epochs": 1}


@pytest.fixture(scope="module")
def materials(project):
    splits = (list(read_segments(project / f"work/labelled/{s}.jsonl")) for s in ("train", "dev"))
    return Materials(PAIR, TextConfig(), Aligner.load(project / "models/aligner"), *splits)


@pytest.fixture
def score(project, write):
    def score(sources, translations, *options, model=project / "models/rnn-baseline"):
        files = "-s", write("src", sources), "-t", write("mt", translations)
        return mtproof("score", "-m", model, *files, *options)

    return score


def words_f1_mult(model, segments):
    tags = [word.bad for estimate in model.predict(segments) for word in estimate.words]
    return f1_mult([tag for segment in segments for tag in segment.tags[1::2]], tags)


def with_hints(segments):
    """A numeric column that nearly gives the tag away, and a categorical one."""
    random = np.random.default_rng(0)

    def rows(segment):
        return tuple(
            (f"{900 + bad + random.normal(0, 0.1):.3f}", "NN") for bad in segment.tags[1::2]
        )

    return [replace(segment, features=rows(segment)) for segment in segments]


@pytest.mark.parametrize("name", ["rnn-baseline", "transformer-baseline"])
@pytest.mark.parametrize("decoding", ["viterbi", "threshold"])
def test_the_pipelines_taggers_learn_each_level(project, name, decoding):
    found = metrics(project, name)
    for level, least in (("words", 0.7), ("gaps", 0.4), ("source", 0.2)):
        assert found[f"test_{decoding}_{level}_f1_mult"] > least


def test_the_prediction_files_and_score_give_the_metrics(
    project, materials, score, write, tmp_path
):
    predicted = project / "predictions/rnn-baseline/dev.tags"
    texts = ([getattr(x, side) for x in materials.dev] for side in ("source", "mt"))
    score(*texts, "--tokenized", "-o", tmp_path / "own.tags")
    assert (tmp_path / "own.tags").read_text() == predicted.read_text()
    assert (predicted.parent / "threshold/dev.tags").read_text() == predicted.read_text()
    gold = write("gold", [" ".join("BAD" if t else "OK" for t in x.tags) for x in materials.dev])
    (scores,) = json_lines(mtproof("evaluate", "tags", gold, predicted, "--json"))
    assert round(scores["all"]["f1_mult"], 4) == metrics(project, "rnn-baseline")["dev_all_f1_mult"]


@pytest.mark.parametrize(
    ("encoder", "training"),
    [("rnn", {"max_epochs": 3}), ("transformer", BRIEFLY | {"max_epochs": 8})],
    ids=["rnn by Adadelta", "transformer by Adam"],
)
def test_an_encoder_alone_learns(materials, encoder, training):
    model, _ = train_tagger(Config(**SMALL, encoder=encoder, training=training), materials)
    all_by_chance = 0.22
    assert words_f1_mult(model, materials.dev) > all_by_chance + 0.08


def test_a_tagger_learns_from_its_marginals_and_takes_its_threshold_from_dev(materials):
    config = Config(**SMALL, baseline={}, loss="marginals", training=BRIEFLY)
    model, records = train_tagger(config, materials)
    assert words_f1_mult(model, materials.dev) > 0.6
    gold = [segment.tags[1::2] for segment in materials.dev]
    p_bad = [[word.p_bad for word in x.words] for x in model.predict(materials.dev)]
    tags, probabilities = np.concatenate(gold), np.concatenate(p_bad)
    assert model.thresholds["words"] == best_threshold(tags, probabilities)
    loss = -np.log(np.where(tags, probabilities, 1 - probabilities)).sum() / len(gold)
    assert records["words"]["curve"][-1]["dev_loss"] == pytest.approx(loss, rel=1e-3)


def test_words_and_gaps_can_share_an_encoder_with_scaled_attention(materials, tmp_path):
    shared = {"attention": "scaled", "gaps": {"shared_encoder": True}}
    model, records = train_tagger(
        Config(**SMALL, **shared, baseline={}, training=BRIEFLY), materials
    )
    model.save(tmp_path / "model", records)
    saved = load(tmp_path / "model")
    words, gaps = saved.networks.values()
    assert words.encoder is gaps.encoder
    assert words.encoder.attention.projection.weight.shape == (32, 32)
    assert words_f1_mult(saved, materials.dev) > 0.6
    gold = np.concatenate([segment.tags[::2] for segment in materials.dev])
    p_bad = np.array([gap.p_bad for x in saved.predict(materials.dev) for gap in x.gaps])
    assert saved.thresholds["gaps"] == best_threshold(gold, p_bad)
    assert p_bad[gold].mean() > 2 * p_bad[~gold].mean()


@pytest.mark.parametrize(
    ("part", "slowed"),
    [("encoder", {"encoder"}), ("baseline", {"numbers", "one_hots"}), ("crf", {"crf", "bias"})],
)
def test_a_rate_scale_slows_its_own_part_alone(materials, part, slowed):
    few = materials._replace(train=materials.train[:75], dev=materials.dev[:10])

    def weights(rate, **scale):
        config = Config(**SMALL, baseline={}, **scale, training=BRIEFLY | {"learning_rate": rate})
        return train_tagger(config, few)[0].networks["words"].state_dict()

    start, end = weights(1e-12), weights(0.02, **{f"{part}_rate_scale": 1e-9})
    moved = {key.split(".")[0] for key in start if (start[key] - end[key]).abs().max() > 1e-6}
    assert {key.split(".")[0] for key in start} - moved == slowed


def test_training_does_not_read_the_tags_from_a_segments_own_post_edit(materials):
    """The wrong words are random, so only a leak can tell them from the right ones."""
    random = np.random.default_rng(0)

    def segment():
        mt = [f"w{number}" for number in random.integers(10**9, size=4)]
        tags = tuple(bool(i % 2 and random.random() < 0.4) for i in range(9))
        post_edit = " ".join("x" if bad else word for word, bad in zip(mt, tags[1::2], strict=True))
        return Segment("a b", " ".join(mt), post_edit, tags=tags)

    # Twice each, as when two systems translate one source.
    noise = materials._replace(train=[segment() for _ in range(150)] * 2)
    config = Config(**SMALL, min_count=9, baseline={}, training=BRIEFLY | {"max_epochs": 3})
    _, records = train_tagger(config, noise)
    by_chance = 4 * 0.67
    assert records["words"]["curve"][-1]["train_loss"] > 0.7 * by_chance


def test_attention_to_nothing_gives_zeros():
    states = torch.ones(1, 1, 4)
    assert not context(states, states, torch.tensor([[[False]]])).any()


def test_a_segments_own_post_edit_is_left_out_of_its_features():
    segments = [Segment("a b", "x y", "x y"), Segment("a c", "x z", "x w")]
    whole, rest = (Baseline.learn(PAIR, TextConfig(), part) for part in (segments, segments[1:]))
    ngram_columns, links = slice(13, 20), ((0, 0), (1, 1))

    def rows(baseline, **options):
        return [row[ngram_columns] for row in baseline.rows(segments[0], links, **options)]

    assert rows(whole, learned_from=True) == rows(rest) != rows(whole)
    assert len(next(whole.rows(segments[0], links))) == 28


def test_rare_values_are_ignored_and_numbers_are_scaled_within_their_range():
    columns = Columns.learn([["1,5", "a"], ["3.5", "a"], ["2.5", "7"]], 2, min_occurs=2)
    numbers, categories = columns.encode([["2.5", "a"], ["1.5", "7"], ["900", "b"]])
    assert numbers.ravel() == pytest.approx([0, -1.2247, 1.2247], abs=1e-4)
    assert (categories.ravel() == IGNORED).tolist() == [False, True, True]
    with pytest.raises(InputError, match="Column 1 of the feature file holds 'a'"):
        columns.encode([["a", "2.5"]])


def test_a_tagger_learns_from_a_feature_file_and_then_needs_one(materials, score, write, tmp_path):
    hinted = materials._replace(train=with_hints(materials.train), dev=with_hints(materials.dev))
    config = Config(**SMALL, baseline={"computed": False, "from_file": True}, training=BRIEFLY)
    model, records = train_tagger(config, hinted)
    assert words_f1_mult(model, hinted.dev) > 0.8
    model.save(tmp_path / "model", records)

    def tags(*options):
        (row,) = json_lines(score(["a b"], ["老师 医生"], *options, model=tmp_path / "model"))
        return [word["tag"] for word in row["words"]]

    assert tags("--tokenized", "--features", write("f", ["899 NN", "902 NN"])) == ["OK", "BAD"]
    with pytest.raises(InputError, match=r"f, line 1: .* reads 2 columns"):
        tags("--tokenized", "--features", write("f", ["900", "901"]))
    with pytest.raises(InputError, match="f, line 2: column 1 takes numbers"):
        tags("--tokenized", "--features", write("f", ["900 NN", "foo NN"]))
    with pytest.raises(InputError, match="without a feature file"):
        score(["a b"], ["老师 医生"], "--tokenized", "--features", write("f", ["1", "2"]))
    with pytest.raises(InputError, match="--features"):
        tags()


def test_given_vectors_stay_fixed_and_must_be_as_wide(materials):
    vectors = WordVectors(["老师", "unseen"], np.arange(32, dtype=np.float32).reshape(2, 16) / 32)
    few = materials._replace(train=materials.train[:50], vectors=(None, vectors))
    model, _ = train_tagger(Config(**SMALL, training=BRIEFLY), few)
    ids = model.inputs.example(Segment("a", "老师 unseen")).mt
    kept = model.networks["words"].encoder.target.embed_tokens.weight[ids]
    assert kept.tolist() == vectors.vectors.tolist()
    with pytest.raises(InputError, match="Set `width` to 16"):
        train_tagger(Config(**SMALL | {"width": 8}), few)


def test_bert_features_are_cached_and_every_word_gets_a_tag(materials, bert, tmp_path):
    shape, cache = BertFeaturesConfig(name=str(bert), layers=3), tmp_path / "cache"
    write_cache(shape, PAIR, {"train": materials.train, "dev": materials.dev}, cache)
    first, encoder = materials.dev[0], PretrainedEncoder.download(shape).eval()
    ids, _, spans = encoder.prepare([], first.mt.split(), PAIR)
    pieces = encoder.model(torch.tensor([ids])).last_hidden_state[0]
    expected = np.stack([torch.cat([pieces[start], pieces[end - 1]]) for start, end in spans])
    assert read_cache(cache, "dev", materials.dev)[0] == pytest.approx(expected, abs=0.01)

    config = Config(**SMALL, bert="tiny", baseline={}, gaps={"hidden": 8}, training=BRIEFLY)
    model, records = train_tagger(config, materials._replace(bert_cache=cache))
    assert model.networks["words"].dense.weight[:, -2 * encoder.width :].abs().min() > 0
    assert words_f1_mult(model, materials.dev) > 0.6
    model.save(tmp_path / "model", records)
    shutil.rmtree(bert)
    shutil.rmtree(cache)

    scorer = library.load(tmp_path / "model")
    segments = [
        Segment(SOURCE, mt) for mt in ("老师", "老师 \u00ad 了", "医生 购买 " * 40, first.mt)
    ]
    for segment, result in zip(segments, scorer.stream(segments, tokenized=True), strict=True):
        assert [word.text for word in result.words] == segment.mt.split()
        assert len(result.gaps) == len(result.words) + 1
        assert [word.text for word in result.source] == SOURCE.split()
        (alone,) = scorer.stream([segment], tokenized=True)
        assert probabilities(alone) == pytest.approx(probabilities(result), abs=1e-4)


def test_score_places_words_gaps_and_source_words(score):
    wrong, missing = json_lines(score([SOURCE] * 2, [WRONG_WORD, MISSING_WORD]))
    assert [WRONG_WORD[x["start"] : x["end"]] for x in wrong["words"] if x["tag"] == "BAD"] == [
        "雨伞"
    ]
    assert [gap["at"] for gap in missing["gaps"] if gap["tag"] == "BAD"] == [
        MISSING_WORD.index("。")
    ]
    assert [SOURCE[x["start"] : x["end"]] for x in wrong["source"]][-2:] == ["computer", "."]


def test_source_tags_follow_a_segments_own_links(project):
    segment = Segment("The teacher bought the computer .", "老师 购买 了 电脑 电脑 。")
    linked = replace(segment, alignment=((0, 3), (0, 4), (1, 0)))
    (result,) = library.load(project / "models/rnn-baseline").stream([linked], tokenized=True)
    worst = max(word.p_bad for word in result.words[3:5])
    assert [word.p_bad for word in result.source] == [worst, result.words[0].p_bad, 0, 0, 0, 0]


def test_score_takes_an_alignment_file(score, write):
    def source_scores(*links):
        options = "--tokenized", "--alignments", write("links", list(links))
        rows = json_lines(score(["The teacher"] * 2, ["雨伞 雨伞"] * 2, *options))
        return [[word["p_bad"] > 0 for word in row["source"]] for row in rows]

    assert source_scores("1-0 1-1", "") == [[False, True], [False, False]]
    with pytest.raises(InputError, match="links, line 2: the link 0-2 is out of range"):
        source_scores("0-0", "0-2")


@pytest.mark.parametrize(
    ("given", "message"),
    [({"alignment": ((0, 9),)}, "0-9 is out of range"), ({"features": (("1",),)}, "1 rows")],
)
def test_the_library_refuses_links_and_features_that_do_not_fit(project, given, message):
    scorer = library.load(project / "models/rnn-baseline")
    with pytest.raises(InputError, match=f"Segment 1.*{message}"):
        list(scorer.stream([Segment("a b", "老师 医生", **given)], tokenized=True))


def test_a_missing_word_raises_a_taggers_hter(score):
    whole, missing = json_lines(score([SOURCE] * 2, ["老师购买了红色的电脑。", MISSING_WORD]))
    assert missing["hter"] > whole["hter"] + 0.05


def test_wmt_files_have_a_line_for_each_row(score, project, tmp_path):
    outputs = [tmp_path / f"out.{end}" for end in ("tags", "source_tags", "mt.tok", "src.tok")]
    rows = [SOURCE, "Who won?", ""], [WRONG_WORD, "", WRONG_WORD]
    assert score(*rows, *(part for path in outputs for part in ("-o", path))) == ""
    tags, source_tags, mt, source = (path.read_text("utf-8").splitlines() for path in outputs)
    assert len(tags[0].split()) == 2 * len(mt[0].split()) + 1
    assert len(source_tags[0].split()) == len(source[0].split())
    assert (tags[1:], source_tags[1:]) == (["BAD", ""], ["BAD BAD BAD", ""])
    with pytest.raises(InputError, match="tags no words"):
        score(*rows, "-o", tmp_path / "none.tags", model=project / "models/tunqe")


def test_show_marks_errors_and_prints_text_as_text(score, project, tmp_path):
    shown = score([SOURCE, SOURCE, "[red]\x1b[2J"], [WRONG_WORD, MISSING_WORD, ""], "--show")
    for expected in ("红色的⟦雨伞⟧。", "红色的‸。", "The translation is empty", "⟦red⟧"):
        assert expected in shown
    assert "\x1b" not in shown
    files = "-s", tmp_path / "src", "-t", tmp_path / "mt", "--show"
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    coloured = run("mtproof", "score", "-m", project / "models/linear", *files, env=terminal)
    assert "31m雨伞\x1b[0m" in coloured.stdout
