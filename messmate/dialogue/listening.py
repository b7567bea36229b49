"""What happens to every message, whichever branch then answers it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from messmate.candidates.base import Candidate
from messmate.candidates.pool import gather
from messmate.conversation.bot import Bot
from messmate.conversation.state import Evening, State
from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.dialogue import evening, forgetting
from messmate.dialogue.acknowledging import acknowledge
from messmate.dialogue.learning import learn
from messmate.graph.profile import Profile
from messmate.language import names
from messmate.language.context import resolve
from messmate.language.reading import SELF, Context, Question, Reading

_QUESTION_KINDS = ("like", "favourite", "dislike", "avoid", "fact")
_ANSWERS = {"affirm": "yes", "deny": "no"}
_MAY_ANSWER = ("chat", "affirm", "deny", "ask_dinner", "greet")
_GREETINGS = ("greet", "greet_and_ask")
_LONGEST_SHORT_ANSWER = 3  # words
_PAUSE_SECONDS = 600  # a longer one ends a visit
_REMEMBERED = 200  # concepts discussed


@dataclass(frozen=True)
class Message:
    user: str
    text: str
    intent: str
    reading: Reading
    now: datetime
    history: Sequence[str] = ()
    previous: Sequence[Line] = ()  # what the bot said in the turn before
    in_group: bool = False


@dataclass(frozen=True)
class Heard:
    lines: list[Line]  # acknowledgements of what has been stored
    candidates: list[Candidate]
    slots: dict[str, Any]


def hear(bot: Bot, message: Message, state: State) -> Heard:
    """Learns from the message in one transaction, and brings `state` up to date."""
    bot.mirror_knowledge()
    _recall_last_turn(bot, message, state)
    with bot.store.editing(message.user) as profile:
        returning = _knows(profile)
        turn = make_turn(bot, message, state, profile)
        greeted = _follow_visit(turn, returning)
        turn.lesson = learn(profile, forgetting.worth_learning(turn), message.now)
        lines = acknowledge(turn)
        slots = {**_steer(turn), **evening.follow(turn), **forgetting.follow(turn)}
        if turn.intent not in forgetting.INTENTS:
            bot.growth.notice(message.user, turn.reading.preferences, message.text)
    slots.update(returning_user=returning, greeted=greeted, in_group=message.in_group)
    # After a new limit, the acknowledgement is the reply; chatter about that food would jar.
    limited = turn.lesson.restricts or turn.lesson.overruled or turn.reading.too_long
    settled = lines and limited and not turn.asks
    return Heard(lines, [] if settled or slots["dinner_answered"] else gather(turn), slots)


def make_turn(bot: Bot, message: Message, state: State, profile: Profile) -> Turn:
    reading = message.reading
    if reading.answer is None and message.intent in _ANSWERS:
        reading = reading.copy(update={"answer": _ANSWERS[message.intent]})
    reading = resolve(reading, state.context, bot.ontology)
    stance, holder = state.heard.get("listed", (None, SELF))
    if holder != SELF and bot.patterns.search("adds_to_list", message.text):
        stated = {said.concept for said in message.reading.preferences if said.stance == stance}
        for said in reading.preferences:
            if said.stance == stance and said.holder == SELF and said.concept not in stated:
                said.holder = holder
    for said in reading.preferences:
        if not (said.linked or said.personal):
            forms = (said.text, said.concept, *names.singulars(said.concept))
            if found := next(filter(None, map(bot.store.find, dict.fromkeys(forms))), None):
                said.concept, said.linked = found.name, True
    return Turn(
        bot,
        message.text,
        message.intent,
        reading,
        profile,
        state,
        message.now,
        list(message.history),
        message.in_group,
        any(one.stance == "avoid" and not one.lifted for one in message.reading.references),
    )


def _knows(profile: Profile) -> bool:
    stances = any(taste.stance != "mentioned" for taste in profile.tastes.values())
    return bool(stances or profile.diets or profile.facts or profile.meals)


def _follow_visit(turn: Turn, returning: bool) -> bool:
    """Whether a hello now would be a second one, rather than the start of a visit."""
    state, now = turn.state, turn.now.timestamp()
    under_way = now - state.heard_at < _PAUSE_SECONDS
    state.heard_at = 0.0 if turn.intent == "goodbye" else now
    opened = state.greeted_turn is not None
    just_opened = state.greeted_turn == state.turn - 1
    greeted = under_way and (
        turn.intent == "greet_and_ask" or just_opened or (opened and not returning)
    )
    if turn.intent in _GREETINGS:
        state.greeted_turn = state.turn
        if not greeted:
            state.evening = Evening(dish_turn=state.turn)
    return greeted


def _recall_last_turn(bot: Bot, message: Message, state: State) -> None:
    """Applies what follows from the replies that were really sent."""
    marks: dict[str, Any] = {}
    for line in message.previous:
        state.note_said(line.text)
        if "asks" in line.marks:  # a new question is not about what an earlier message was
            marks = {key: marks[key] for key in ("cites", "listed") if key in marks}
        marks.update(line.marks)
        if concept := line.marks.get("shares") or _asked_concept(line.marks):
            state.discussed = [*state.discussed, concept][-_REMEMBERED:]
        if stance := line.marks.get("opinion"):
            bot.agent.keep(line.marks["concept"], stance)
    if _asked_concept(marks) and not state.evening.open:
        state.taste_questions = [*state.taste_questions[-8:], state.turn]
    if message.in_group != state.in_group:
        # One person has one conversation, and what was private must not carry over to a group.
        marks, state.recent, state.undo, state.person = {}, [], [], None
        state.in_group, state.evening = message.in_group, Evening()
    state.turn += 1
    state.heard = marks
    kind = marks.get("asks")
    question = (
        Question(kind=kind, concept=marks.get("concept"), fact=marks.get("fact"))
        if kind in _QUESTION_KINDS
        else None
    )
    if "listed" in marks and bot.patterns.search("adds_to_list", message.text):
        stance = marks["listed"][0]  # "oh, and shellfish" goes on from the last message
        question = Question(kind="favourite" if stance == "like" else stance)
    if message.intent not in _MAY_ANSWER:
        question = None
    spoken_of = [marks["concept"]] if marks.get("concept") else []
    # After a recommendation, "it" is the dish and no concept.
    antecedents = [] if marks.get("dish") else [*spoken_of, *state.recent]
    state.context = Context(question=question, antecedents=antecedents, person=state.person)


def _asked_concept(marks: Mapping[str, Any]) -> str | None:
    return marks.get("concept") if marks.get("asks") == "like" else None


def _steer(turn: Turn) -> dict[str, Any]:
    """Notes what the user is speaking of, what they want dropped, and whether they are flagging."""
    state, reading = turn.state, turn.reading
    named = [said.concept for said in reading.preferences if not said.personal]
    state.recent = list(dict.fromkeys([*([reading.topic] if reading.topic else []), *named[::-1]]))
    holders = [said.holder for said in reading.preferences] + [one.holder for one in reading.diets]
    others = [holder for holder in holders if holder != SELF]
    relatives = [fact.value for fact in reading.facts if fact.kind == "family"]
    state.person = next(iter(others or relatives), state.person)

    if (wanted := turn.match("wants_topic")) and (concept := turn.concept(wanted["thing"])):
        state.muted = [one for one in state.muted if not turn.bot.ontology.is_a(concept.name, one)]
    if (muted := turn.match("mutes_topic")) and (concept := turn.concept(muted["thing"])):
        about_food = turn.bot.patterns.search("means_food", muted["thing"])
        state.muted = [*state.muted[-20:], "food" if about_food else concept.name]

    brief = len(turn.text.split()) <= _LONGEST_SHORT_ANSWER and turn.intent not in _GREETINGS
    empty = not (turn.lesson.changes or reading.topic or turn.asks)
    shrug = turn.intent in _ANSWERS or turn.match("shrug")
    state.short_answers = state.short_answers + 1 if brief and empty and shrug else 0
    # "No allergies" is no answer to "Does that sound good?".
    awaited = state.asked in evening.AWAITED + forgetting.AWAITED and not turn.match("no_allergies")
    return {"awaiting": state.asked if awaited else None}
