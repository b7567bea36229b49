"""Trains the stance tagger: python -m messmate.training.stance_tagger EXAMPLES OUT [CORPUS…]"""

import random
from collections.abc import Sequence
from pathlib import Path

import click
import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn
from tqdm import tqdm

from messmate.corpus.readers import read_dialogues
from messmate.knowledge.concept_files import load_ontology
from messmate.language import tagger
from messmate.language.tagger import HOLDERS, STANCES, encode, tokens_in
from messmate.training.export import write_int8
from messmate.training.model import fast_bfloat16
from messmate.training.plan import Plan
from messmate.training.stance_examples import Example, Varier, ordinary_talk, read_examples, spans
from messmate.training.trainer import pretrained

_BATCH = 32
_RATE, _HEAD_RATE = 1.5e-4, 1e-3
_DROPPED = 0.05  # of the tokens, which read as unknown
_UNMARKED = 0.2  # the weight of a word outside the marks, which takes no stance
_SMOOTHING = 0.02
_ORDINARY = 0.2  # corpus turns drawn each epoch, for each example

Row = tuple[list[int], Example, list[list[int]]]  # token ids, and those of each mark


class Network(nn.Module):
    def __init__(self, bert: nn.Module) -> None:
        super().__init__()
        self.bert = bert
        self.head = nn.Linear(bert.config.hidden_size, len(STANCES) + len(HOLDERS))

    def forward(self, ids: Tensor) -> Tensor:
        return self.head(self.bert(ids, (ids != self.bert.config.pad_token_id).long())[0])


@click.command()
@click.argument("examples", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
@click.argument("corpora", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--epochs", default=10, type=click.IntRange(1))
def main(examples: Path, out: Path, corpora: tuple[Path, ...], epochs: int) -> None:
    """CORPORA of ordinary talk teach it how seldom a mention is a stance."""
    torch.manual_seed(0)
    dialogues = (dialogue for corpus in corpora for dialogue in read_dialogues(corpus))
    ordinary = ordinary_talk(dialogues, load_ontology())
    tokenizer, bert = pretrained(Plan.base)
    tokenizer.enable_truncation(tagger.MOST_TOKENS)
    bert.embeddings.word_embeddings.requires_grad_(False)  # unseen words stay near the seen ones
    network = Network(bert).eval()  # tokens are dropped instead, which is quicker on a CPU
    _fit(network, _batches(read_examples(examples), ordinary, tokenizer, epochs), tokenizer)
    out.mkdir(parents=True, exist_ok=True)
    with torch.no_grad():
        inputs = {"ids": torch.tensor([tokenizer.encode("I like tea").ids])}
        write_int8(network, inputs, {"ids": {1: "tokens"}}, out / tagger.MODEL_FILE, tagger.FORMAT)
    tokenizer.save(str(out / tagger.TOKENIZER_FILE), pretty=False)


def _batches(
    examples: Sequence[Example], ordinary: Sequence[Example], tokenizer: Tokenizer, epochs: int
) -> list[list[Row]]:
    """Of like lengths, so that little is padding."""
    varier, shuffler = Varier(examples, load_ontology(), 0), random.Random(0)
    batches = []
    for _ in range(epochs):
        drawn = shuffler.sample(ordinary, min(len(ordinary), int(_ORDINARY * len(examples))))
        rows = [_row(varier.vary(example), tokenizer) for example in (*examples, *drawn)]
        rows.sort(key=lambda row: len(row[0]) + shuffler.uniform(0, 3))
        epoch = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
        batches += shuffler.sample(epoch, len(epoch))
    return batches


def _row(example: Example, tokenizer: Tokenizer) -> Row:
    encoding = encode(tokenizer, "".join(piece.text for piece in example))
    return encoding.ids, example, [tokens_in(encoding, span) for span, _ in spans(example)]


def _fit(network: Network, batches: list[list[Row]], tokenizer: Tokenizer) -> None:
    groups = [
        {"params": network.bert.parameters(), "lr": _RATE},
        {"params": network.head.parameters(), "lr": _HEAD_RATE},
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    steps, unknown = len(batches), tokenizer.get_vocab()["[UNK]"]
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, steps // 20, steps)
    progress = tqdm(batches, "Training", unit="batch", mininterval=5)
    for batch in progress:
        loss = _loss(network, batch, unknown)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        progress.set_postfix(loss=loss.item(), refresh=False)


def _loss(network: Network, batch: list[Row], unknown: int) -> Tensor:
    ids = nn.utils.rnn.pad_sequence([torch.tensor(row[0]) for row in batch], batch_first=True)
    stances, holders = torch.zeros_like(ids), torch.zeros_like(ids)
    weights = (ids > 0) * _UNMARKED
    for number, (_, example, marks) in enumerate(batch):
        for (_, piece), tokens in zip(spans(example), marks, strict=True):
            stances[number, tokens] = STANCES.index(piece.stance)
            holders[number, tokens] = HOLDERS.index(piece.holder)
            weights[number, tokens] = 1 / max(len(tokens), 1)
    ids = ids.masked_fill((torch.rand(ids.shape) < _DROPPED) & (ids > 0), unknown)
    with torch.autocast("cpu", torch.bfloat16, fast_bfloat16(ids)):
        logits = network(ids)
    of_stance, of_holder = logits.float().transpose(1, 2).split([len(STANCES), len(HOLDERS)], 1)
    losses = [
        nn.functional.cross_entropy(guess, truth, reduction="none", label_smoothing=_SMOOTHING)
        for guess, truth in ((of_stance, stances), (of_holder, holders))
    ]
    return (weights * (losses[0] + losses[1] * (stances > 0))).sum() / len(batch)


if __name__ == "__main__":
    main()
