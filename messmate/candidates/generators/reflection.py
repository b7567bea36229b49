"""Shows that a statement was heard, by saying it back and asking after it."""

from collections.abc import Iterator

from messmate.candidates import topics
from messmate.candidates.base import Candidate
from messmate.candidates.mirror import clauses, mirrored
from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line

# Low, because the ranker adds about 5 for any reply that repeats the message's words.
_ON_A_STATEMENT, _ON_AN_ANSWER = -2.5, -3.5
_LONGEST_ANSWER = 6  # words
_KINDS = ("wish", "lack", "past", "habit", "present")


def propose(turn: Turn) -> Iterator[Candidate]:
    if turn.asks or turn.lesson.tastes:
        return
    told = [words for words, asks in clauses(turn) if not asks]
    for words in sorted(told, key=len, reverse=True):
        kind = next(
            (one for one in _KINDS if turn.bot.patterns.search(f"tells_{one}", words)), None
        )
        if kind and (clause := mirrored(turn, words)):
            feeling = topics.feeling(turn)
            mood = feeling if feeling == "sorry" or kind in ("past", "present") else "neutral"
            probe = "sorry" if mood == "sorry" else kind
            lines = topics.paired(turn, f"reflect_{mood}", f"probe_{probe}", clause=clause)
            yield from (Candidate(line, _ON_A_STATEMENT) for line in lines)
            return
    if len(told) == 1 and turn.history and turn.history[-1].endswith("?"):
        yield from (Candidate(line, _ON_AN_ANSWER) for line in _on_an_answer(turn, told[0]))


def _on_an_answer(turn: Turn, words: str) -> list[Line]:
    """A few words with no verb, after a question of the bot's."""
    short = len(words.split()) <= _LONGEST_ANSWER
    if not short or turn.match("shrug") or turn.bot.patterns.search("no_bare_answer", words):
        return []
    answer = mirrored(turn, words)
    if not answer or topics.feeling(turn) == "sorry":
        return []
    if not any(said.linked for said in turn.reading.preferences) and " " not in words:
        return []  # one strange word is more often a slip than an answer
    concept = turn.state.heard.get("concept", "")
    opening = turn.say("echo", answer=answer)
    if concept in turn.bot.ontology and turn.profile.stance(concept) == "like":
        questions = topics.by_class(turn, "liked", concept, thing=turn.spoken([concept]))
        if fresh := [one for one in questions if not turn.state.echoes(one.text)]:
            return [(opening + question).marked(concept=concept) for question in fresh]
    return topics.paired(turn, "echo", "probe_answer", answer=answer)
