"""The CRF against a sum over every path."""

from itertools import pairwise, product

import pytest
import torch

from mtproof.lab.networks.crf import Crf

LENGTHS = [5, 1, 3, 2]


@pytest.fixture(params=[2, 3], ids="{} tags".format)
def case(request):
    """A random CRF, and a batch whose padding is NaN."""
    torch.manual_seed(request.param)
    crf = Crf(request.param)
    for weight in crf.parameters():
        torch.nn.init.normal_(weight)
    mask = torch.arange(max(LENGTHS)) < torch.tensor(LENGTHS)[:, None]
    scores = torch.randn(*mask.shape, request.param).masked_fill(~mask[:, :, None], torch.nan)
    return crf, scores.requires_grad_(), mask


def every_path(crf, scores):
    """The paths, and their log-probabilities."""
    paths = list(product(range(scores.size(1)), repeat=len(scores)))
    totals = [
        crf.first[path[0]]
        + scores[range(len(path)), path].sum()
        + sum(crf.transitions[move] for move in pairwise(path))
        + crf.last[path[-1]]
        for path in paths
    ]
    return paths, torch.stack(totals).log_softmax(0)


def assert_same_with_gradients(found, expected, inputs):
    torch.testing.assert_close(found, expected)
    torch.testing.assert_close(*(torch.autograd.grad(x.sum(), inputs) for x in (found, expected)))


def test_the_likelihood_and_its_gradient(case):
    crf, scores, mask = case
    tags = torch.randint(scores.size(2), mask.shape).masked_fill(~mask, -100)
    expected = []
    for row, length in enumerate(LENGTHS):
        paths, log_p = every_path(crf, scores[row, :length])
        expected.append(log_p[paths.index(tuple(tags[row, :length].tolist()))])
    found = crf.log_likelihood(scores, tags, mask)
    assert_same_with_gradients(found, torch.stack(expected), [scores, *crf.parameters()])


def test_viterbi_finds_the_likeliest_path(case):
    crf, scores, mask = case
    for row, (found, length) in enumerate(zip(crf.viterbi(scores, mask), LENGTHS, strict=True)):
        paths, log_p = every_path(crf, scores[row, :length])
        assert found.tolist() == [*paths[log_p.argmax()], *[0] * (len(found) - length)]


def test_the_marginals(case):
    crf, scores, mask = case
    expected = torch.zeros_like(scores)
    for row, length in enumerate(LENGTHS):
        for path, log_p in zip(*every_path(crf, scores[row, :length]), strict=True):
            expected[row, range(length), path] += log_p.exp()
    torch.testing.assert_close(crf.marginals(scores, mask), expected)


def test_the_marginals_likelihood_and_its_gradient(case):
    crf, scores, mask = case
    tags = torch.randint(scores.size(2), mask.shape).masked_fill(~mask, -100)
    expected = []
    for row, length in enumerate(LENGTHS):
        paths, log_p = every_path(crf, scores[row, :length])
        agrees = torch.tensor(paths) == tags[row, :length]  # [paths, positions]
        expected.append((log_p.exp() @ agrees.float()).log().sum())
    found = crf.marginal_log_likelihood(scores, tags, mask)
    assert_same_with_gradients(found, torch.stack(expected), [scores, *crf.parameters()])
