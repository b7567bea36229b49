"""Plain follow-ups on what was said, which win when nothing retrieved fits."""

import random
from collections.abc import Iterator

from messmate.candidates import topics
from messmate.candidates.base import Candidate
from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.language.reading import SELF

_ON_A_FACT, _ON_A_TASTE, _ON_A_QUESTION, _ON_A_TOPIC, _LAST_RESORT = 5.0, 4.0, 1.5, 0.5, 0.0
_STRONG_FEELING = 0.4
_EACH = 3


def propose(turn: Turn) -> Iterator[Candidate]:
    for lines, prior in _follow_ups(turn):
        fresh = [line for line in lines if not turn.state.echoes(line.text)] or lines
        for line in random.sample(fresh, min(len(fresh), _EACH)):
            yield Candidate(line, prior)


def _follow_ups(turn: Turn) -> Iterator[tuple[list[Line], float]]:
    wording = turn.bot.wording
    if turn.asks:
        yield _combined(turn, "cannot_answer", "invite_more"), _ON_A_QUESTION
    for fact in turn.lesson.new_facts:
        name = f"on_{fact.kind}_called" if fact.called else f"on_{fact.kind}"
        if wording.has(name) and _feeling(turn) != "sorry":
            lines = wording.lines(name, value=fact.value, called=fact.called)
            yield lines, _ON_A_TOPIC if turn.asks else _ON_A_FACT
    taste, topic = topics.fresh_taste(turn), topics.topic(turn)
    if taste and not turn.restricted(taste.concept):
        family = "liked" if taste.stance == "like" else "disliked"
        lines = topics.by_class(turn, family, taste.concept, thing=turn.spoken([taste.concept]))
        yield [line.marked(concept=taste.concept) for line in lines], _ON_A_TASTE - 2 * turn.asks
    elif others := [one for one in turn.lesson.tastes if one.holder != SELF]:
        yield wording.lines("on_other", person=wording.person(others[0].holder)), _ON_A_TASTE
    elif topic and not turn.asks and _feeling(turn) != "sorry" and turn.welcome(topic):
        lines = topics.by_class(turn, "mentioned", topic, thing=turn.spoken([topic]))
        yield [line.marked(concept=topic) for line in lines], _ON_A_TOPIC
    if not turn.asks:
        feeling = _feeling(turn)
        yield _combined(turn, f"react_{feeling}", f"probe_{feeling}"), _LAST_RESORT


def _feeling(turn: Turn) -> str:
    scores = [sentence.sentiment for sentence in turn.reading.sentences] or [0.0]
    strongest = max(scores, key=abs)
    if abs(strongest) < _STRONG_FEELING:
        return "neutral"
    return "glad" if strongest > 0 else "sorry"


def _combined(turn: Turn, first: str, second: str) -> list[Line]:
    """A few pairings not yet sent; there are enough of them for a very long chat."""
    openings, questions = turn.bot.wording.lines(first), turn.bot.wording.lines(second)
    pairs = [(opening, question) for opening in openings for question in questions]
    random.shuffle(pairs)
    pairs.sort(key=lambda pair: turn.state.has_said(pair[1].text))
    lines = (opening + question for opening, question in pairs)
    unsent = (line for line in lines if not turn.state.has_said(line.text))
    return [line for line, _ in zip(unsent, range(_EACH), strict=False)]
