"""TUNQE's word weights, and its loss on post-edits."""

from dataclasses import replace

import pytest
import torch

import mtproof
from mtproof.corpus.segment import read_segments
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.training import translation_loss
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.model import Tunqe
from mtproof.lab.models.tunqe.training import TunqeTask, fine_tune
from mtproof.lab.words.subwords import flatten
from mtproof.support.errors import InputError

TRAINING = {"optimizer": "adam", "learning_rate": 0.003, "batch_tokens": 512, "max_epochs": 1}


@pytest.fixture
def translator(project):
    return Translator.load(project / "models/transformer")


@pytest.fixture
def rows(project):
    return list(read_segments(project / "work/labelled/train.jsonl"))[:300]


def test_word_weights_learn_a_word_that_is_always_wrong_and_are_saved(translator, rows, tmp_path):
    def relabelled(row):
        tags = [tag for word in row.mt.split() for tag in (word == "红色", False)]
        return replace(row, tags=(False, *tags), hter=sum(tags) / len(tags) * 2)

    rows = list(map(relabelled, rows))
    config = Config(joint=False, tag_weight=1, tag_share=1, word_weights=True, training=TRAINING)
    model, record = fine_tune(config, translator, rows, rows)
    torch.nn.init.zeros_(model.network.tag_head.weight)  # Only the word weights are left.
    model.save(tmp_path / "model", record)
    alone = [replace(rows[0], mt=word, tags=None, alignment=None) for word in ("红色", "医生")]
    wrong, right = mtproof.load(tmp_path / "model").stream(alone, tokenized=True)
    assert wrong.hter > right.hter + 0.05


def test_the_transformer_learns_the_post_editors_wording(translator, rows):
    rows = [replace(x, reference=x.reference.replace("。", "了 。")) for x in rows]
    source, target = translator.vocabulary.source_pieces, translator.vocabulary.target_pieces
    pairs = [
        (flatten(source(x.source.split())), flatten(target(x.reference.split()))) for x in rows
    ]
    before = translation_loss(translator.network, pairs, 0).item()
    config = Config(hidden=8, post_edit_weight=1, training=TRAINING)
    model, _ = fine_tune(config, translator, rows, rows[:20])
    assert translation_loss(model.network.transformer, pairs, 0).item() < before / 2


def test_the_parts_of_a_batch_add_up_though_some_lack_a_post_edit(translator, rows):
    rows = [replace(rows[0], reference=None), *rows[1:6]]
    model = Tunqe(Config(post_edit_weight=1), translator, None)
    task, batch = TunqeTask(model, rows, rows, {}), list(range(6))
    model.network.eval()
    parts = sum(task.loss_of_part(part, batch) for part in ([0], [1, 2], [3, 4, 5]))
    torch.testing.assert_close(parts, task.loss(batch))


def test_a_departure_that_would_learn_nothing_is_refused(translator, rows):
    with pytest.raises(ValueError, match="word_weights needs a tag_weight"):
        Config(word_weights=True)
    with pytest.raises(ValueError, match="needs joint"):
        Config(post_edit_weight=1, joint=False)
    unedited = [replace(x, reference=None) for x in rows[:5]]
    with pytest.raises(InputError, match="needs post-edits"):
        fine_tune(Config(post_edit_weight=1), translator, unedited, unedited)
