"""The ranker's network: a bi-encoder with late interaction.

BERT reads each utterance alone, so a reply is encoded once for good, a live turn encodes only
the new message, and in training one pass over a dialogue serves every context in it.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from messmate.selection.ranker import CONTEXT_TURNS

_EXCHANGE_SIZE = 256
_STYLE_SIZE = 32
_KEY_WORDS = 12
_WORD_SIZE = 64
_MATCH_THRESHOLDS = (0.3, 0.5, 0.7)
_GAIN = 10  # cosines are small beside the logits that they must reach
_ECHO = 0.8  # a reply this close to an earlier turn may be only repeating it
_PAIR_FEATURES = 5 + 2 * len(_MATCH_THRESHOLDS)


class Parts(NamedTuple):
    """What an utterance's vector is made of."""

    asks: Tensor  # the kind of reply that it invites
    answers: Tensor  # the kind of reply that it is
    style: Tensor
    weights: Tensor  # of its key words
    words: Tensor
    topic: Tensor

    @classmethod
    def of(cls, vectors: Tensor) -> "Parts":
        sizes = [_EXCHANGE_SIZE, _EXCHANGE_SIZE, _STYLE_SIZE, _KEY_WORDS, _KEY_WORDS * _WORD_SIZE]
        return cls._make([*vectors[:, : sum(sizes)].split(sizes, 1), vectors[:, sum(sizes) :]])


class UtteranceEncoder(nn.Module):
    """Token ids to the vector that `Parts` describes."""

    def __init__(self, bert: nn.Module, rarity: Tensor) -> None:
        super().__init__()
        size = bert.config.hidden_size
        self.bert = bert
        self.register_buffer("rarity", rarity)
        self.asks = _Summary(size)
        self.answers = _Summary(size)
        # Starting from one projection keeps the pretrained similarity between the two.
        self.answers.load_state_dict(self.asks.state_dict())
        self.style = nn.Sequential(nn.Linear(3 * size, 128), nn.GELU(), nn.Linear(128, _STYLE_SIZE))
        self.importance = _zeroed(nn.Linear(size, 1))
        self.word = _projection(size, _WORD_SIZE)

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        with torch.autocast(ids.device.type, torch.bfloat16, self.training and fast_bfloat16(ids)):
            hidden = self.bert(input_ids=ids, attention_mask=mask).last_hidden_state
        hidden = hidden.float()
        present = mask.unsqueeze(2).to(hidden.dtype)
        parts = Parts(
            self.asks(hidden, present),
            self.answers(hidden, present),
            self._style(ids, present),
            *self._key_words(ids, hidden, present),
            functional.normalize((hidden * present).sum(1)),
        )
        return torch.cat(list(parts), 1)

    def _style(self, ids: Tensor, present: Tensor) -> Tensor:
        """From the bare tokens: how the utterance opens, how it closes, and its small words."""
        embeddings = self.bert.get_input_embeddings()(ids)
        place = present.cumsum(1)
        last = (place == present.sum(1, keepdim=True) - 1).to(present.dtype)
        small = present * torch.sigmoid(-2 * self.rarity[ids]).unsqueeze(2)
        seen = [embeddings[:, 1], (embeddings * last).sum(1), (embeddings * small).sum(1) / 2]
        return functional.normalize(self.style(10 * torch.cat(seen, 1)))

    def _key_words(self, ids: Tensor, hidden: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        weights = torch.sigmoid(self.importance(hidden) + self.rarity[ids].unsqueeze(2)) * present
        # Less their mean, the tokens of a sentence encoder stand for their own words.
        centre = (hidden * present).sum(1, keepdim=True) / present.sum(1, keepdim=True)
        words = functional.normalize(self.word(hidden - centre / 2), dim=2) * present
        weights, words = (functional.pad(part, (0, 0, 0, _KEY_WORDS)) for part in (weights, words))
        weights, places = weights[:, :, 0].topk(_KEY_WORDS)
        return weights, words.gather(1, places.unsqueeze(2).expand(-1, -1, _WORD_SIZE)).flatten(1)


class _Summary(nn.Module):
    """Attention pooling that starts out as the mean."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.attention = _zeroed(nn.Linear(size, 1))
        self.project = _projection(size, _EXCHANGE_SIZE)

    def forward(self, hidden: Tensor, present: Tensor) -> Tensor:
        attention = (self.attention(hidden) - 1e4 * (1 - present)).softmax(1)
        return functional.normalize(self.project((hidden * attention).sum(1)))


class Scorer(nn.Module):
    """Compares each reply with each of a context's turns, and weighs what it finds."""

    def __init__(self) -> None:
        super().__init__()
        features = CONTEXT_TURNS * (_PAIR_FEATURES + 1) + 1
        self.expect = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(CONTEXT_TURNS * _EXCHANGE_SIZE, _EXCHANGE_SIZE),
            nn.GELU(),
            _zeroed(nn.Linear(_EXCHANGE_SIZE, _EXCHANGE_SIZE)),
        )
        self.direct = _zeroed(nn.Linear(features, 1))
        self.combined = nn.Sequential(nn.Linear(features, 64), nn.GELU(), _zeroed(nn.Linear(64, 1)))
        with torch.no_grad():  # a fair guess to start from, in the order of `_compare`
            expected, by_turn = self.direct.weight[0].split([1, features - 1])
            expected[0] = 1.0
            by_turn = by_turn.view(CONTEXT_TURNS, -1)
            by_turn[:, 0] = torch.tensor([0.2, 0.3, 0.15, 0.15])
            by_turn[:, 1] = torch.tensor([-1.8, -1.0, -0.8, -0.8])
            by_turn[:, 3] = torch.tensor([0.0, 0.1, 0.0, 0.1])
            by_turn[:, 4:-1] = 0.03

    def forward(self, turns: Tensor, contexts: Tensor, replies: Tensor) -> Tensor:
        return self.weigh(self.features(turns, contexts, replies))

    def features(self, turns: Tensor, contexts: Tensor, replies: Tensor) -> Tensor:
        """Contexts by replies by features.

        A row of `contexts` numbers its `turns` from 1, newest first; 0 stands for no turn.
        """
        said = Parts.of(functional.pad(turns, (0, 0, 1, 0)))
        reply = Parts.of(replies)
        asks = said.asks[contexts]
        expected = functional.normalize(asks[:, 0] + self.expect(4 * asks.flatten(1)) / 4)
        pairs = _compare(said, reply)[contexts]
        present = (contexts > 0).to(pairs.dtype)[:, :, None, None].expand_as(pairs[..., :1])
        by_turn = torch.cat([pairs, present], 3).transpose(1, 2).flatten(2)
        return torch.cat([(expected @ reply.answers.T).unsqueeze(2), by_turn], 2)

    def weigh(self, features: Tensor) -> Tensor:
        return (_GAIN * self.direct(features) + 3 * self.combined(3 * features))[:, :, 0]

    @torch.no_grad()
    def adjust(self, scale: float = 1, weights: Tensor | float = 0, shift: float = 0) -> None:
        """Makes each logit `scale * logit + features @ weights + shift`."""
        for parameter in (*self.direct.parameters(), *self.combined[-1].parameters()):
            parameter *= scale
        self.direct.weight += weights / _GAIN
        self.direct.bias += shift / _GAIN


def _compare(turn: Parts, reply: Parts) -> Tensor:
    """Turns by replies by features."""
    cosines = turn.words.reshape(-1, _WORD_SIZE) @ reply.words.reshape(-1, _WORD_SIZE).T
    cosines = cosines.view(turn.words.shape[0], _KEY_WORDS, -1, _KEY_WORDS)
    of_reply, of_turn = cosines.max(1).values, cosines.max(3).values.transpose(1, 2)
    topic = turn.topic @ reply.topic.T
    features = [
        topic,
        functional.relu(topic - _ECHO) / (1 - _ECHO),
        turn.asks @ reply.answers.T,
        turn.style @ reply.style.T,
        (of_reply * reply.weights).max(2).values,
    ]
    for best, weights in ((of_reply, reply.weights[None]), (of_turn, turn.weights[:, None])):
        weights = weights / (1 + weights.sum(2, keepdim=True)).sqrt()
        features += [(functional.relu(best - low) * weights).sum(2) for low in _MATCH_THRESHOLDS]
    return torch.stack(features, 2)


def fast_bfloat16(ids: Tensor) -> bool:
    """It halves the time where the hardware has it, and is far slower where it is emulated."""
    return torch.cuda.is_bf16_supported() if ids.is_cuda else torch.cpu._is_avx512_bf16_supported()


def _zeroed(layer: nn.Linear) -> nn.Linear:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def _projection(size: int, to: int) -> nn.Linear:
    layer = nn.Linear(size, to, bias=False)
    nn.init.orthogonal_(layer.weight)
    return layer
