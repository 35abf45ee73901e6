import pytest
import torch

from mtproof.lab.models.guard.cloze import Cloze
from mtproof.lab.models.redecoder.model import Pieces, Redecoder
from mtproof.lab.models.redecoder.training import word_ends
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.networks.config import MaskCurrentConfig
from mtproof.lab.networks.mask_current import MaskCurrentTransformer, mask_current
from mtproof.lab.words.casing import Casing
from mtproof.lab.words.subwords import EOS, PAD
from tests.commands import SAVED_MODELS

SOURCE = torch.tensor([[7, 8, 9, EOS]])
TARGET = torch.tensor([[EOS, 4, 5, 6, 7, 8]])
SIZES = {"encoder_layers": 1, "width": 16, "feed_forward": 16, "heads": 2}


def randomized(network):
    torch.manual_seed(0)
    for weight in network.decoder.neighbours:
        torch.nn.init.normal_(weight, std=0.2)
    return network.eval()


def changed(target, column):
    other = target.clone()
    other[0, column] = 19
    return other


def test_the_mask_is_the_papers_figure_3b():
    rows = torch.arange(5).unsqueeze(0)
    assert mask_current(TARGET[:, :5], rows, rows + 1)[0].int().tolist() == [
        [1, 0, 1, 1, 1],
        [1, 1, 0, 1, 1],
        [1, 1, 1, 0, 1],
        [1, 1, 1, 1, 0],
        [1, 1, 1, 1, 1],
    ]


@pytest.mark.parametrize("layers", [1, 2, 3, 6, 12])
@pytest.mark.parametrize("pre_norm", [False, True])
@pytest.mark.parametrize("neighbours", [0, 2])
def test_a_prediction_sees_every_piece_but_its_own(layers, pre_norm, neighbours):
    config = MaskCurrentConfig(
        **SIZES, decoder_layers=layers, pre_norm=pre_norm, right_neighbours=neighbours
    )
    network = randomized(MaskCurrentTransformer(config, 20, 20))
    states = network(SOURCE, TARGET)
    for column in range(1, TARGET.size(1)):
        moved = (network(SOURCE, changed(TARGET, column)) != states).any(2)[0]
        assert moved.tolist() == [row != column - 1 for row in range(TARGET.size(1))]


def test_a_word_is_hidden_from_its_current_piece_to_its_end():
    network = randomized(
        MaskCurrentTransformer(MaskCurrentConfig(**SIZES, right_neighbours=2), 20, 20)
    )
    # The pieces in columns 2, 3 and 4 are one word.
    last_hidden = word_ends(torch.tensor([[False, True, True, False, False, False]])) + 1
    states = network(SOURCE, TARGET, last_hidden)
    moved = (network(SOURCE, changed(TARGET, 4), last_hidden) != states).any(2)[0]
    assert moved.tolist() == [True, False, False, False, True, True]


def test_padding_changes_nothing():
    network = randomized(
        MaskCurrentTransformer(MaskCurrentConfig(**SIZES, right_neighbours=2), 20, 20)
    )
    source, target = (torch.nn.functional.pad(x, (0, 3), value=PAD) for x in (SOURCE, TARGET))
    torch.testing.assert_close(network(source, target)[:, :6], network(SOURCE, TARGET))


def test_scoring_a_change_agrees_with_scoring_the_changed_sentence():
    vocabulary = Vocabulary.load(SAVED_MODELS / "format-1/translator")
    model = Redecoder(MaskCurrentConfig(**SIZES, right_neighbours=2), vocabulary, Casing({}))
    randomized(model.network)
    source, words = [5, 6, EOS], [[4], [5, 6], [7], [8, 9, 10]]
    changes = [(0, 0, [[11]]), (1, 2, [[12]]), (2, 3, [[12, 13]]), (1, 3, []), (4, 4, [[11]])]
    with torch.inference_mode():
        fits = Cloze(model, Pieces(source, words)).fits_after(changes)
        for (start, end, new), fit in zip(changes, fits, strict=True):
            whole = Cloze(model, Pieces(source, [*words[:start], *new, *words[end:]]))
            assert fit == pytest.approx(whole.fit(start, start + len(new)), abs=1e-4)
