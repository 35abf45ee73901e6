"""A linear-chain conditional random field, batched over sequences of mixed lengths."""

import torch
from torch import Tensor, nn


class Crf(nn.Module):
    """`scores` is [batch, positions, tags], and `mask` [batch, positions] is true before padding.

    Every sequence has at least one position. What the padding holds never changes a result.
    """

    def __init__(self, tags: int) -> None:
        super().__init__()
        self.first = nn.Parameter(torch.zeros(tags))
        self.transitions = nn.Parameter(torch.zeros(tags, tags))  # [from, to]
        self.last = nn.Parameter(torch.zeros(tags))

    def log_likelihood(self, scores: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """[batch]"""
        scores, tags = self._with_ends(scores, mask), tags * mask
        own = scores.gather(2, tags.unsqueeze(2)).sum((1, 2))
        moves = (self.transitions[tags[:, :-1], tags[:, 1:]] * mask[:, 1:]).sum(1)
        return own + moves - self._prefixes(scores, self.transitions, mask)[-1].logsumexp(1)

    def marginals(self, scores: Tensor, mask: Tensor) -> Tensor:
        """[batch, positions, tags]: each tag's probability over all paths, and 0 in the padding."""
        return self._log_marginals(scores, mask).exp() * mask.unsqueeze(2)

    def marginal_log_likelihood(self, scores: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """[batch]: the sum over positions of the log of each tag's marginal."""
        own = self._log_marginals(scores, mask).gather(2, (tags * mask).unsqueeze(2))
        return (own.squeeze(2) * mask).sum(1)

    def _log_marginals(self, scores: Tensor, mask: Tensor) -> Tensor:
        scores = self._with_ends(scores, mask)
        before = torch.stack(self._prefixes(scores, self.transitions, mask), 1)
        backwards = self._prefixes(scores.flip(1), self.transitions.T, mask.flip(1))
        # Both directions count the position's own score.
        return (before + torch.stack(backwards[::-1], 1) - scores).log_softmax(2)

    def viterbi(self, scores: Tensor, mask: Tensor) -> Tensor:
        """[batch, positions]: the likeliest path, and 0 in the padding."""
        scores = self._with_ends(scores, mask)
        stay = torch.arange(scores.size(2), device=scores.device)
        best, origins = scores[:, 0], []
        for position in range(1, scores.size(1)):
            reached, origin = (best.unsqueeze(2) + self.transitions).max(1)
            real = mask[:, position, None]
            best = torch.where(real, reached + scores[:, position], best)
            origins.append(torch.where(real, origin, stay))
        path = [best.argmax(1, keepdim=True)]
        for origin in reversed(origins):
            path.append(origin.gather(1, path[-1]))
        return torch.cat(path[::-1], 1) * mask

    def _with_ends(self, scores: Tensor, mask: Tensor) -> Tensor:
        """The scores with those of starting and ending added, and with zeros as padding."""
        positions = torch.arange(mask.size(1), device=mask.device).unsqueeze(1)
        is_last = positions == mask.sum(1)[:, None, None] - 1  # [batch, positions, 1]
        scores = scores.float() + (positions == 0) * self.first + is_last * self.last
        return scores.masked_fill(~mask.unsqueeze(2), 0)

    @staticmethod
    def _prefixes(scores: Tensor, transitions: Tensor, mask: Tensor) -> list[Tensor]:
        """For each position, [batch, tags]: the log of the total of the paths that end there.

        Padding may be on either side, and passes the totals on without a transition.
        """
        totals, linked = [scores[:, 0]], (mask[:, :-1] & mask[:, 1:]).unsqueeze(2)
        for own, link in zip(scores.unbind(1)[1:], linked.unbind(1), strict=True):
            moved = (totals[-1].unsqueeze(2) + transitions).logsumexp(1)
            totals.append(torch.where(link, moved, totals[-1]) + own)
        return totals
