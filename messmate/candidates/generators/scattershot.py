"""Scattershot: the replies that followed the corpus utterances most like the message."""

from collections.abc import Iterator
from functools import lru_cache
from operator import ne

from messmate.candidates.base import Candidate
from messmate.candidates.settings import settings
from messmate.conversation.patterns import Patterns
from messmate.conversation.state import sentences
from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.corpus.library import load_library
from messmate.corpus.screening import presumes
from messmate.encoders import load_encoder


def propose(turn: Turn) -> Iterator[Candidate]:
    config, library, patterns = settings(), load_library(), turn.bot.patterns
    for query, head_start in _queries(turn):
        for hit in library.search(load_encoder().encode([query])[0]):
            if turn.bot.baseline:
                yield Candidate(Line(hit.text), ref=hit.ref)
                continue
            least = config.curated_similarity if hit.curated else config.corpus_similarity
            if hit.similarity < least:
                continue
            mismatches = sum(map(ne, _manner(patterns, query), _manner(patterns, hit.prompt)))
            margin = hit.similarity - least - config.mismatch_penalty * mismatches
            recent = [*turn.history[-2:], turn.text]
            if margin > 0 and not presumes(hit.text, recent, hit.prompt, hit.curated):
                prior = config.similarity_weight * margin + head_start
                yield Candidate(Line(hit.text), prior, ref=hit.ref)


@lru_cache(maxsize=8192)
def _manner(patterns: Patterns, text: str) -> tuple[bool, bool, bool]:
    """What embeddings blur: asking or telling, you or I, yes or no."""
    asks = "?" in text or bool(patterns.search("question", text))
    of_listener = patterns.search("second_person", text) and not patterns.search(
        "first_person", text
    )
    return asks, bool(of_listener), not asks and bool(patterns.search("negation", text))


def _queries(turn: Turn) -> Iterator[tuple[str, float]]:
    yield turn.text, 0.0
    parts = sentences(turn.text)
    if len(parts) > 1 and not turn.bot.baseline:
        # Of several sentences, a question is what needs answering; else the weightiest.
        questions = [part for part in parts if part.endswith("?") and len(part.split()) > 2]
        yield (questions[-1], 0.5) if questions else (max(parts, key=len), -1.0)
