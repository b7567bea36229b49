"""Shows that a statement was heard, by saying it back and asking after it."""

from collections.abc import Iterator

from messmate.candidates import moods, topics
from messmate.candidates.base import Candidate
from messmate.candidates.mirror import clauses, mirrored
from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line

# Low, because the ranker adds about 5 for any reply that repeats the message's words.
_ON_A_STATEMENT, _ON_AN_ANSWER = -3.5, -4.5
_LONGEST_ANSWER = 6  # words
_MOST_OF_IT = 0.7  # of the message's words, for its feeling to be the clause's own
# The first that fits chooses the question.
_KINDS = (
    "view",
    "missing",
    "start",
    "breakage",
    "plan",
    "intent",
    "wish",
    "lack",
    "outing",
    "past",
    "habit",
    "present",
)


def propose(turn: Turn) -> Iterator[Candidate]:
    if turn.asks or turn.lesson.tastes or moods.seeks_advice(turn):
        return
    told = [_with_subject(turn, words) for words, asks in clauses(turn) if not asks]
    told = [words for words in told if not turn.bot.patterns.search("has_no_more", words)]
    for words in sorted(told, key=len, reverse=True):
        kind = next(
            (one for one in _KINDS if turn.bot.patterns.search(f"tells_{one}", words)), None
        )
        if kind and (clause := mirrored(turn, words)):
            yield from (Candidate(line, _ON_A_STATEMENT) for line in _said_back(turn, clause, kind))
            return
    if len(told) == 1 and turn.history and turn.history[-1].endswith("?"):
        yield from (Candidate(line, _ON_AN_ANSWER) for line in _on_an_answer(turn, told[0]))


def _with_subject(turn: Turn, words: str) -> str:
    """People drop the subject: "been fixing the car", "just got home"."""
    subjects = {"ive": "drops_i_have", "im": "drops_i_am", "i": "drops_i"}
    dropped = (one for one, name in subjects.items() if turn.bot.patterns.search(name, words))
    return f"{next(dropped, '')} {words}".strip()


def _said_back(turn: Turn, clause: str, kind: str) -> list[Line]:
    feeling, shade = moods.feeling(turn), moods.shade(turn)
    whole = len(clause.split()) >= _MOST_OF_IT * len(turn.text.split())
    whole &= not turn.match("grave")  # the clause may be a happy memory
    if feeling == "glad" and not whole:
        feeling = "neutral"
    general = kind in ("past", "present", "habit", "lack")
    probe = f"probe_{feeling if general and feeling != 'neutral' and shade != 'amused' else kind}"
    if general and moods.has_said_enough(turn):
        probe = f"close_{feeling}"
    if whole and turn.bot.wording.has(f"reflect_{shade}"):
        return topics.paired(turn, f"reflect_{shade}", probe, clause=clause)
    if shade in moods.SORRY or shade == "sorry":
        return topics.paired(turn, "reflect_in_part", f"react_{shade}", clause=clause)
    return topics.paired(turn, "reflect_neutral", probe, clause=clause)


def _on_an_answer(turn: Turn, words: str) -> list[Line]:
    """A few words with no verb, after a question of the bot's."""
    short = len(words.split()) <= _LONGEST_ANSWER
    if (
        not short
        or turn.match("has_no_more")
        or turn.match("shrug")
        or turn.bot.patterns.search("no_bare_answer", words)
    ):
        return []
    answer = mirrored(turn, words)
    if not answer or moods.feeling(turn) == "sorry":
        return []
    if not any(said.linked for said in turn.reading.preferences) and " " not in words:
        return []  # one strange word is more often a slip than an answer
    concept = turn.state.heard.get("concept", "")
    opening = turn.say("echo", answer=answer)
    if concept in turn.bot.ontology and turn.profile.stance(concept) == "like":
        questions = topics.by_class(turn, "liked", concept, thing=turn.spoken([concept]))
        if fresh := [one for one in questions if not turn.state.echoes(one.text)]:
            return [(opening + question).marked(concept=concept) for question in fresh]
    then = "close_neutral" if moods.has_said_enough(turn) else "probe_answer"
    return topics.paired(turn, "echo", then, answer=answer)
