"""Changes the subject when the user asks for it, or seems to have had enough."""

from collections.abc import Iterator

from messmate.candidates import topics
from messmate.candidates.base import Candidate
from messmate.candidates.settings import settings
from messmate.candidates.subjects import new_subjects
from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line


def propose(turn: Turn) -> Iterator[Candidate]:
    wanted = turn.match("wants_topic")
    if wanted and not turn.match("wants_change") and wanted["thing"] != _muted_words(turn):
        lines = _take_up(turn, wanted["thing"])
    elif turn.match("mutes_topic"):
        lines = [turn.say("dropping_it") + line for line in new_subjects(turn)]
    elif turn.match("wants_change"):
        lines = [turn.say("moving_on") + line for line in new_subjects(turn)]
    elif turn.state.short_answers >= settings().short_answers:
        lines = [turn.say("moving_on_unasked") + line for line in new_subjects(turn)]
    else:
        if turn.state.short_answers:
            yield from (Candidate(turn.say("okay") + line, 3.0) for line in new_subjects(turn))
        return
    yield from (Candidate(line, answers=True) for line in lines)


def _muted_words(turn: Turn) -> str | None:
    muted = turn.match("mutes_topic")
    return muted["thing"] if muted else None


def _take_up(turn: Turn, words: str) -> list[Line]:
    if turn.bot.patterns.search("means_the_bot", words):
        return turn.bot.wording.lines("about_me")
    concept = turn.concept(words)
    if not concept or turn.restricted(concept.name):
        return turn.bot.wording.lines("take_up_unknown")
    name = concept.name
    opening = turn.say("take_up", thing=concept.spoken)
    if name in turn.bot.agent.likes:
        opening = topics.with_reason(turn, opening, name)
    questions = topics.by_class(turn, "explore", name, thing=concept.spoken)
    return [(opening + question).marked(concept=name) for question in questions]
