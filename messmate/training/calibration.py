"""Last touches to the scorer, once BERT is trained."""

from collections.abc import Sequence

import torch

from messmate.training.batches import Batch
from messmate.training.network import Network, contrastive_loss

_WEIGHT_PENALTY = 3e-4
_SCALE_PENALTY = 2e-2
_SAME_DIALOGUE_LOGIT = -4.0
_ITERATIONS = 60


def reweigh(network: Network, unseen: Sequence[Batch]) -> None:
    """Corrects the trust that training put in features which BERT had partly learned by heart."""
    with torch.no_grad():
        contests = [network(batch) for batch in unseen]
    features = contests[0].features
    scale = features.new_ones((), requires_grad=True)
    weights = features.new_zeros(features.shape[2], requires_grad=True)
    optimizer = torch.optim.LBFGS(
        [scale, weights], max_iter=_ITERATIONS, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        adjusted = (c._replace(logits=scale * c.logits + c.features @ weights) for c in contests)
        total = torch.stack([contrastive_loss(c, _SAME_DIALOGUE_LOGIT) for c in adjusted]).mean()
        total = total + _WEIGHT_PENALTY * weights.square().sum() + _SCALE_PENALTY * (scale - 1) ** 2
        total.backward()
        return total

    optimizer.step(loss)
    network.scorer.adjust(scale.item(), weights)


@torch.no_grad()
def calibrate(network: Network, batches: Sequence[Batch]) -> None:
    """Shifts the logits to be log-odds against a reply from another dialogue."""
    contests = [network(batch) for batch in batches]
    strangers = torch.cat([contest.logits[~contest.same_dialogue] for contest in contests])
    network.scorer.adjust(shift=-strangers.double().exp().mean().log().item())
