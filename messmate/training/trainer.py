"""Fine-tunes the ranker, on a GPU if there is one, and can pick up where it was stopped."""

import hashlib
import pickle
from collections.abc import Sequence
from pathlib import Path

import torch
import transformers
from tokenizers import Tokenizer
from tqdm import tqdm

from messmate import paths
from messmate.errors import MessmateError
from messmate.training.batches import Batch, held_out_batches, plan_batches, rarity
from messmate.training.calibration import calibrate, reweigh
from messmate.training.export import export
from messmate.training.model import UtteranceEncoder
from messmate.training.network import Network, contrastive_loss
from messmate.training.plan import Plan

_WARM_UP = 0.06  # of the run
_PROJECTION_RATE = 5e-4
_WEIGHING_RATE = 2e-3
_CHECKPOINT_STEPS = 50
_CALIBRATION_BATCHES = 10


def train(plan: Plan, folder: Path) -> None:
    torch.manual_seed(plan.seed)
    tokenizer, bert = pretrained(plan.base)
    batches = plan_batches(plan, tokenizer)
    encoder = UtteranceEncoder(bert, torch.tensor(rarity(batches, bert.config.vocab_size)))
    network = Network(encoder).to("cuda" if torch.cuda.is_available() else "cpu")
    run = hashlib.sha256(pickle.dumps((plan.base, plan.learning_rate, batches))).hexdigest()[:20]
    checkpoint = paths.cache() / f"ranker-{run}.checkpoint"
    _fit(network, batches, plan.learning_rate, checkpoint)
    network.eval()
    if plan.reweigh:
        unseen = held_out_batches(plan, tokenizer)
        reweigh(network, unseen)
    calibrate(network, (unseen if plan.reweigh else batches)[-_CALIBRATION_BATCHES:])
    export(network.cpu(), tokenizer, folder)
    checkpoint.unlink(missing_ok=True)


def pretrained(name: str) -> tuple[Tokenizer, torch.nn.Module]:
    transformers.logging.set_verbosity_error()
    cache = paths.cache() / "hub"
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, cache_dir=cache)
        bert = transformers.AutoModel.from_pretrained(
            name, cache_dir=cache, attn_implementation="eager"
        )
    except (OSError, ValueError) as error:
        raise MessmateError(
            f"Cannot load the model {name}; check the network, or give --base a BERT-family model."
        ) from error
    tokenizer.backend_tokenizer.no_padding()
    tokenizer.backend_tokenizer.no_truncation()
    # Words that the corpora lack stay in step with those that they hold.
    bert.get_input_embeddings().requires_grad_(False)
    return tokenizer.backend_tokenizer, bert


def _fit(network: Network, batches: Sequence[Batch], rate: float, checkpoint: Path) -> None:
    optimizer = _optimizer(network, rate)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / _WARM_UP, (steps - step) / (1 - _WARM_UP)) / steps
    )
    parts = (network, optimizer, schedule)
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint, "cpu"), strict=True):
            part.load_state_dict(state)
    network.train()
    network.encoder.bert.eval()  # no dropout in BERT: drawing it is slow on a CPU
    done = schedule.last_epoch
    progress = tqdm(batches[done:], "Training", steps, initial=done, unit="batch", mininterval=5)
    for batch in progress:
        loss = contrastive_loss(network(batch))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        progress.set_postfix(loss=loss.item(), refresh=False)
        if schedule.last_epoch % _CHECKPOINT_STEPS == 0 or schedule.last_epoch == steps:
            torch.save([part.state_dict() for part in parts], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)


def _optimizer(network: Network, bert_rate: float) -> torch.optim.Optimizer:
    """The new layers learn faster than the pretrained ones."""

    def rate(name: str) -> float:
        if name.startswith("encoder.bert."):
            return bert_rate
        weighs = name.startswith(("scorer.direct.", "scorer.combined."))
        return _WEIGHING_RATE if weighs else _PROJECTION_RATE

    by_rate: dict[float, list[torch.Tensor]] = {}
    for name, parameter in network.named_parameters():
        by_rate.setdefault(rate(name), []).append(parameter)
    return torch.optim.AdamW([{"params": v, "lr": lr} for lr, v in by_rate.items()], fused=True)
