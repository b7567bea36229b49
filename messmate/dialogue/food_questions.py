"""Answers "Is there dairy in that?" and "Can my son eat pad thai?" from the graph."""

import re
from typing import get_args

from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.dialogue import evening
from messmate.dialogue.scripts import Reply
from messmate.dinner.diners import household, limits_of
from messmate.dinner.safety import Limits, Risk, Verdict
from messmate.dinner.wishes import people_in
from messmate.knowledge.concepts import Concept, fold
from messmate.knowledge.recipes import Recipe
from messmate.language.reading import SELF, Diet

Food = Recipe | Concept


def answer(turn: Turn) -> Reply:
    for pattern, respond in (
        ("asks_free_of", _free_of),
        ("asks_diet", _diet),
        ("asks_may_eat", _may_eat),
        ("asks_holds", _holds),
    ):
        if asked := turn.match(pattern):
            food = _food(turn, asked.groupdict().get("food") or "it")
            if food is None:
                break
            line = respond(turn, food, asked)
            if isinstance(food, Recipe):
                turn.state.evening.dish_turn = turn.state.turn
                # The question of the dish still stands.
                still = {"asks": "verdict"} if turn.state.asked == "verdict" else {}
                return Reply([line.marked(dish=food.id, **still)])
            return Reply([line.marked(concept=food.name)])
    return Reply([turn.say("cannot_tell")])


def verdict_line(turn: Turn, food: str, verdict: Verdict) -> Line:
    """Names the ingredient that decides."""
    if verdict.risk is Risk.UNKNOWN:
        return turn.say("decider_unknown", food=food, line=verdict.line or food)
    ontology = turn.bot.ontology
    decider, found = verdict.concept or verdict.line, verdict.found or verdict.limit
    if verdict.limit in ontology and verdict.limit not in get_args(Diet):
        found = verdict.limit
    values = {"food": food, "part": turn.spoken([decider]), "thing": turn.spoken([found])}
    certain = "has" if verdict.risk is Risk.CONTAINS else "may"
    if not verdict.line and fold(values["part"]) == fold(food):
        return turn.say(f"decider_{certain}_itself", **values)
    return turn.say(f"decider_{certain}" + ("_plainly" if decider == found else ""), **values)


def _food(turn: Turn, words: str) -> Food | None:
    in_view = evening.dish_in_view(turn)
    if turn.bot.patterns.search("pronoun", words):
        antecedent = turn.bot.ontology.get(next(iter(turn.state.context.antecedents), ""))
        edible = antecedent and turn.bot.ontology.is_a(antecedent.name, "food", "drink")
        if in_view and not (edible and turn.state.heard.get("concept")):
            return in_view
        return antecedent if edible else evening.last_dish(turn)
    bare = turn.bot.patterns.search("bare_words", words)
    named = set((bare["words"] if bare else words).split())
    if in_view and words.startswith(("the ", "that ", "this ")):
        title = set(turn.bot.patterns.plain(in_view.title).split())
        if named <= title:
            return in_view
    concept = turn.concept(words)
    # Only the built-in concepts are complete enough to vouch for.
    if concept and turn.bot.ontology.is_a(concept.name, "food", "drink"):
        return concept
    return turn.kitchen.find(words)


def _check(turn: Turn, food: Food, limits: Limits, yes: str, no: str) -> Line:
    """`yes` and `no` name the words that open the answer when the food is safe, and when not."""
    is_recipe = isinstance(food, Recipe)
    name = food.title if isinstance(food, Recipe) else food.spoken
    verdict = turn.kitchen.check(food if isinstance(food, Recipe) else food.name, limits)
    if verdict.safe:
        things = turn.spoken(sorted(limits.avoided), "or") if limits.avoided else ""
        kind = "limits" if limits.diets or turn.in_group else "thing"
        clear = f"clear_of_{kind}" + ("" if is_recipe else "_usually")
        return turn.say(yes) + turn.say(clear, food=name, things=things)
    opening = {Risk.CONTAINS: no, Risk.MAY_CONTAIN: "answer_maybe", Risk.UNKNOWN: "answer_unknown"}
    return turn.say(opening[verdict.risk]) + verdict_line(turn, name, verdict)


def _parts(turn: Turn, words: str) -> Limits | None:
    whole = turn.concept(words)
    pieces = [whole] if whole else [turn.concept(one) for one in re.split(" or | and ", words)]
    known = [one.name for one in pieces if one and one.name in turn.bot.ontology]
    return Limits(avoided=frozenset(known)) if len(known) == len(pieces) else None


def _holds(turn: Turn, food: Food, asked: re.Match[str]) -> Line:
    limits = _parts(turn, asked["part"])
    return (
        _check(turn, food, limits, "answer_no", "answer_yes") if limits else turn.say("cannot_tell")
    )


def _free_of(turn: Turn, food: Food, asked: re.Match[str]) -> Line:
    limits = _parts(turn, asked["part"])
    return (
        _check(turn, food, limits, "answer_yes", "answer_no") if limits else turn.say("cannot_tell")
    )


def _diet(turn: Turn, food: Food, asked: re.Match[str]) -> Line:
    diet = {"veggie": "vegetarian"}.get(asked["diet"], asked["diet"])
    return _check(turn, food, Limits(diets=frozenset([diet])), "answer_yes", "answer_no")


def _may_eat(turn: Turn, food: Food, asked: re.Match[str]) -> Line:
    if turn.in_group:
        return turn.say("not_in_group")
    words = asked.groupdict().get("person") or "i"
    if turn.bot.patterns.search("means_the_user", words):
        people = [SELF]
    elif turn.bot.patterns.search("means_last_person", words):
        people = [turn.state.context.person] if turn.state.context.person else []
    else:
        people = list(people_in(words, household(turn.profile)))
    limits = limits_of(turn.profile, people) if people else Limits()
    if not limits:
        return turn.say("no_limits_known" if people == [SELF] else "no_limits_known_other")
    return _check(turn, food, limits, "answer_yes", "answer_no")
