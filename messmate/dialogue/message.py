"""Gives a message its meaning from the turn before it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from messmate.conversation.bot import Bot
from messmate.conversation.state import Evening, State
from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.graph.profile import Profile
from messmate.language import names
from messmate.language.context import resolve
from messmate.language.reading import SELF, Context, Question, Reading

_QUESTION_KINDS = ("like", "favourite", "dislike", "avoid", "fact")
_ANSWERS = {"affirm": "yes", "deny": "no"}
_MAY_ANSWER = ("chat", "affirm", "deny", "ask_dinner", "greet")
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


def recall_last_turn(bot: Bot, message: Message, state: State) -> None:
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
        state.in_group, state.evening, state.stated = message.in_group, Evening(), Reading()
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
    # A food named after the allergy question counts, whatever the intent was taken to be.
    names_allergen = kind == "avoid" and any(one.linked for one in message.reading.fragments.things)
    checks = message.intent == "ask_contains" and bot.patterns.search("asks_may_eat", message.text)
    orders = names_allergen and bot.patterns.search("orders_food", message.text)
    if checks or orders or (message.intent not in _MAY_ANSWER and not names_allergen):
        question = None
    spoken_of = [marks["concept"]] if marks.get("concept") else []
    # What the user named outranks what the bot brought up, unless it is as vague as "food".
    vague = [one for one in state.recent if one in bot.ontology and bot.ontology[one].abstract]
    named = [one for one in state.recent if one not in vague]
    # After a recommendation, "it" is the dish and no concept.
    meant = [] if marks.get("dish") else [*named, *spoken_of, *vague]
    # Nor is "not for me", after the allergy question, a verdict on dinner.
    antecedents = [one for one in meant if kind != "avoid" or one != "dinner"]
    state.context = Context(
        question=question,
        antecedents=antecedents,
        person=state.person,
        stated=state.stated.preferences,
        stated_diets=state.stated.diets,
    )


def _asked_concept(marks: Mapping[str, Any]) -> str | None:
    return marks.get("concept") if marks.get("asks") == "like" else None


def make_turn(bot: Bot, message: Message, state: State, profile: Profile) -> Turn:
    reading = message.reading
    if reading.answer is None and message.intent in _ANSWERS:
        reading = reading.copy(update={"answer": _ANSWERS[message.intent]})
    reading = resolve(reading, state.context, bot.ontology)
    stance, holder = state.heard.get("listed", (None, SELF))
    goes_on = bot.patterns.search("adds_to_list", message.text)
    if state.heard.get("which") and state.allergic:
        stance, holder, goes_on = "avoid", state.allergic, state.heard["which"]
    if holder != SELF and goes_on:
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
