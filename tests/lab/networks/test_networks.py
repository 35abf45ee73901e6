import itertools

import pytest
import torch

from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.network import TunqeNetwork
from mtproof.lab.networks.beam import beam_search
from mtproof.lab.networks.config import TransformerConfig
from mtproof.lab.networks.cross_entropy import cross_entropy
from mtproof.lab.networks.ctranslate import FastSearch
from mtproof.lab.networks.lstm import bidirectional_states
from mtproof.lab.networks.transformer import Transformer
from mtproof.lab.words.subwords import EOS, PAD, UNK

SOURCES = torch.tensor([[5, 6, 7, 8, EOS], [9, 4, EOS, PAD, PAD]])


@pytest.fixture(params=[False, True], ids=["post-norm", "pre-norm, learned positions"])
def config(request):
    sizes = {"encoder_layers": 2, "decoder_layers": 2, "width": 16, "feed_forward": 16, "heads": 2}
    variant = dict.fromkeys(("pre_norm", "learned_positions"), request.param)
    return TransformerConfig(**sizes, **variant, tie_output=False, max_pieces=8)


@pytest.fixture
def network(config):
    torch.manual_seed(0)
    return Transformer(config, 12, 8).eval()


def test_padding_changes_nothing(network):
    previous = torch.tensor([[EOS, 4, 5, 6], [EOS, 7, PAD, PAD]])
    alone = network(SOURCES[1:, :3], previous[1:, :2])
    torch.testing.assert_close(network(SOURCES, previous)[1:, :2], alone)


def test_leaving_the_padding_out_gives_the_same_states_and_gradients(network):
    previous = torch.tensor([[EOS, 7, PAD, PAD], [EOS, 4, 5, 6]])
    both = network.unpadded(SOURCES, previous), network(SOURCES, previous)[previous != PAD]
    torch.testing.assert_close(*both)
    weight = network.encoder.embed_tokens.weight
    torch.testing.assert_close(*(torch.autograd.grad(x[:, 0].sum(), weight) for x in both))


def test_both_engines_find_the_same_greedy_translations(network, config):
    fast = FastSearch(network, config)([[5, 6, 7, 8, EOS], [9, 4, EOS]], 1)
    assert fast == beam_search(network, SOURCES, 1)


def test_the_search_finds_the_likeliest_pieces_of_a_large_vocabulary(config):
    torch.manual_seed(0)
    network, previous = Transformer(config, 12, 5003).eval(), [EOS]
    for piece in beam_search(network, SOURCES[:1], 1)[0]:
        logits = network.decoder.logits(network(SOURCES[:1], torch.tensor([previous])))
        assert piece == logits[0, -1, UNK + 1 :].argmax() + UNK + 1
        previous.append(piece)
    assert len(previous) > 1


def test_decoding_step_by_step_gives_the_same_states(network):
    previous = torch.tensor([[EOS, 4, 5, 6], [EOS, 7, 7, 4]])
    caches = network.decoder.start(network.encoder(SOURCES))
    steps = [network.decoder(previous[:, [step]], caches) for step in range(4)]
    torch.testing.assert_close(torch.cat(steps, 1), network(SOURCES, previous))


def test_a_wide_beam_beats_every_short_translation_and_ignores_its_batch(network):
    def mean_log_p(source, ids):
        states = network(source, torch.tensor([[EOS, *ids]]))
        return (
            network.decoder.logits(states)[0]
            .log_softmax(1)[range(len(ids) + 1), [*ids, EOS]]
            .mean()
        )

    found = beam_search(network, SOURCES, 200)
    assert found[1:] == beam_search(network, SOURCES[1:, :3], 200)
    short = [ids for size in (1, 2) for ids in itertools.product(range(UNK + 1, 8), repeat=size)]
    for source, ids in zip(SOURCES.unsqueeze(1), found, strict=True):
        assert min(ids) > UNK
        assert mean_log_p(source, ids) >= max(mean_log_p(source, x) for x in short) - 1e-5


@pytest.mark.parametrize("position", range(3))
def test_a_pieces_quality_embedding_has_seen_it_and_nothing_later(network, position):
    tunqe = TunqeNetwork(Config(), network, None).eval()
    mt = torch.tensor([[4, 5, 6], [4, 5, 6]])
    mt[1, position] = 7
    original, changed = tunqe.quality_embeddings(SOURCES[[0, 0]], mt)
    torch.testing.assert_close(original[:position], changed[:position])
    assert not torch.allclose(original[position], changed[position], atol=1e-3)


@pytest.mark.parametrize("smoothing", [0.0, 0.1])
def test_the_blockwise_loss_and_its_gradients_are_torchs(smoothing):
    torch.manual_seed(0)
    size = 30_000  # Large enough for several blocks.
    inputs = [torch.randn(rows, 8, requires_grad=True) for rows in (300, size)]
    states, weight = inputs
    expected = torch.randint(size, (300,))
    ours = 2 * cross_entropy(states, weight, expected, smoothing)
    # torch spreads its smoothing over the right piece too.
    peer = 2 * torch.nn.functional.cross_entropy(
        states @ weight.T, expected, label_smoothing=smoothing * size / (size - 1)
    )
    torch.testing.assert_close(ours, peer)
    torch.testing.assert_close(torch.autograd.grad(ours, inputs), torch.autograd.grad(peer, inputs))


def test_a_padded_bi_lstm_gives_each_row_the_states_that_it_has_alone():
    torch.manual_seed(0)
    lstm = torch.nn.LSTM(3, 4, batch_first=True, bidirectional=True)
    inputs, lengths = torch.randn(3, 5, 3), [2, 5, 1]
    states = bidirectional_states(lstm, inputs, lengths)
    for row, own, length in zip(inputs, states, lengths, strict=True):
        torch.testing.assert_close(own[:length], lstm(row[:length])[0])
