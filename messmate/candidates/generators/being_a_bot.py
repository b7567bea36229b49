"""Answers questions that take the bot for a person, and what it cannot know."""

from collections.abc import Iterator

from messmate.candidates import moods, topics
from messmate.candidates.base import Candidate
from messmate.candidates.mentions import concepts_in
from messmate.candidates.mirror import clauses, mirrored
from messmate.conversation.turn import Turn

# Below a reply written for the question, and above a bare "I don't know".
_PRIOR = -1.5
_KINDS = (
    "judgment",
    "knowledge",
    "possession",
    "belonging",
    "experience",
    "wish",
    "ability",
    "habit",
    "detail",
)


def propose(turn: Turn) -> Iterator[Candidate]:
    if not turn.asks or moods.seeks_advice(turn):
        return
    wording, patterns = turn.bot.wording, turn.bot.patterns
    for words in (words for words, asks in clauses(turn) if asks):
        for kind in _KINDS:
            asked = patterns.search(f"asks_{kind}", words)
            if not asked:
                continue
            # A question about the bot is handed back as it came, with "you" still the listener.
            rest, same = mirrored(turn, asked["rest"]), mirrored(turn, words, swap=False)
            if rest and same:
                known = kind == "knowledge" and turn.concept(asked["rest"])
                name = "bot_some_knowledge" if known else f"bot_{kind}"
                lines = wording.lines(name, rest=rest, question=same)
                yield from (Candidate(line, _PRIOR) for line in lines)
                return
    topic = None if turn.match("second_person") else topics.topic(turn)
    if (
        topic
        and turn.welcome(topic)
        and topic in concepts_in(turn.questions[-1], turn.bot.ontology)
    ):
        lines = topics.paired(
            turn, "cannot_answer_about", "invite_more", thing=turn.spoken([topic])
        )
        yield from (Candidate(line, _PRIOR - 3) for line in lines)
