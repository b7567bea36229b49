"""Keeps track of the dinner being worked out, and sets the slots that its stories branch on."""

from typing import Any

from messmate.conversation.state import Evening
from messmate.conversation.turn import Turn
from messmate.dialogue.scripts import Reply
from messmate.dialogue.wishing import (
    ALLERGIES_ASKED,
    UNSCRIPTED,
    WISHING,
    answers_offer,
    follow_allergies,
    follow_wishes,
)
from messmate.dinner.request import Request
from messmate.graph.profile import Meal, Profile
from messmate.knowledge.recipes import Recipe
from messmate.settings import Settings

AWAITED = ("invitation", "offer", "verdict")
_DINNER_QUESTIONS = ("avoid", "like", "favourite", "dislike")
_MOST_DAYS = 14
_TASTE_REASONS = ("liked", "loved", "wanted", "at_hand")


class EveningSettings(Settings):
    section = "evening"

    questions: int = 2  # at most this many stand between a request and a dish
    turns_in_view: int = 3  # for how long "why?" and "something else" mean the last dish
    hours: float = 8.0  # for how long tonight's wishes hold


def follow(turn: Turn) -> dict[str, Any]:
    """Takes in what the message means for dinner."""
    state, asked = turn.state, turn.state.asked
    _expire(turn)
    evening = state.evening
    evening.offered |= asked in ("invitation", "offer")
    if asked == "invitation":
        evening.open, evening.invited = True, turn.intent not in WISHING
    if asked == "offer" and turn.intent == "affirm":
        evening.open = True
        evening.request.quick |= bool(state.heard.get("quick"))
    if evening.open and asked in _DINNER_QUESTIONS:
        evening.questions += 1
    if _turns_away(turn):
        evening.open = False

    if evening.open and turn.match("declines_to_say"):
        evening.questions = EveningSettings.load().questions

    dish, before = dish_in_view(turn), evening.request
    unnamed = follow_allergies(turn)
    wished = follow_wishes(turn, dish)
    if unnamed and dish and state.heard.get("dish"):
        _set_aside(turn, dish)
    after_offer = answers_offer(turn, dish) and turn.intent in UNSCRIPTED
    rescaled = after_offer and before.servings != evening.request.servings
    if after_offer and not rescaled and not turn.lesson.restricts:
        evening.open |= wished or (turn.intent == "chat" and _leaves_it_to_the_bot(turn))
    answered = evening.open and not unnamed and (wished or _answers(turn))
    narrowed = turn.lesson.changes or turn.match("cooks_for") or (wished and evening.plan)
    withdrawn = bool(narrowed and _no_longer_allowed(turn))
    on_topic = turn.intent in WISHING or (answered and turn.intent in UNSCRIPTED)
    evening.interrupted = evening.open and not on_topic
    return {
        "dinner_waiting": evening.open and not unnamed,
        "dinner_answered": (answered or withdrawn)
        and turn.intent in UNSCRIPTED
        and (wished or not turn.asks),
        "servings_changed": rescaled and not withdrawn,
        "dish_withdrawn": withdrawn,
        "allergy_unnamed": unnamed,
        "dish_in_view": dish is not None,
        "dish_known": last_dish(turn) is not None,
    }


def plan(turn: Turn) -> Reply:
    """Works out what stands between the user and a dish."""
    evening, kitchen = turn.state.evening, turn.kitchen
    resumed, evening.interrupted = evening.interrupted, False
    evening.open = True
    if turn.intent == "plan_week":
        asked = turn.match("counts_days")
        days = asked and turn.bot.patterns.number(asked["count"])
        evening.week, evening.days = True, min(days or Evening().days, _MOST_DAYS)
    if turn.intent == "ask_dinner" and evening.dish and evening.dish_request == evening.request:
        evening.request = evening.request.passing(evening.dish)
    may_ask = evening.questions < EveningSettings.load().questions
    best = kitchen.suggest(turn.profile, evening.request, 1, turn.now)
    grounded = any(reason.kind in _TASTE_REASONS for one in best for reason in one.reasons)
    curious = evening.invited and not evening.asked_taste
    worth_asking = (
        evening.request.copy(update={"diners": Request().diners}) == Request()
        and not (evening.week or turn.bot.baseline)
        and (curious or not grounded)
    )
    return Reply(
        [turn.say("back_to_dinner")] if resumed else [],
        slots={
            "dinner_waiting": False,
            "dinner_answered": False,
            "nothing_fits": not best,
            "allergies_asked": ALLERGIES_ASKED in turn.profile.notes or not may_ask,
            "taste_question": may_ask and worth_asking and next_question(turn) is not None,
            "planning_week": evening.week,
        },
    )


def next_question(turn: Turn) -> str | None:
    asked = [*turn.state.discussed, *turn.state.muted]
    return turn.kitchen.best_question(turn.profile, turn.state.evening.request, asked)


def end(turn: Turn) -> Reply:
    turn.state.evening.open = turn.state.evening.week = False
    return Reply(slots={"dinner_waiting": False, "dinner_answered": False})


def dish_in_view(turn: Turn) -> Recipe | None:
    """The recipe that "it" means now."""
    evening, turns = turn.state.evening, EveningSettings.load().turns_in_view
    if turn.state.turn - evening.dish_turn <= turns or turn.match("means_the_dish"):
        return last_dish(turn)
    return None


def last_dish(turn: Turn) -> Recipe | None:
    offered = last_offer(turn.profile)
    id = turn.state.evening.dish or (offered.recipe if offered else None)
    return turn.kitchen.recipe(id) if id else None


def last_offer(profile: Profile) -> Meal | None:
    offers = (meal for meal in profile.meals.values() if meal.outcome == "offered")
    return max(offers, key=lambda meal: meal.at, default=None)


def named_day(turn: Turn) -> int | None:
    return next(iter(named_days(turn)), None)


def named_days(turn: Turn) -> list[int]:
    """Their places in the plan, which starts on a Monday."""
    first = turn.match("names_day")
    found = first.re.finditer(first.string) if first else ()
    days = dict.fromkeys(turn.bot.patterns.number(named["day"]) for named in found)
    return [day - 1 for day in days if day and day <= len(turn.state.evening.plan)]


def withdraw(turn: Turn) -> Reply:
    evening = turn.state.evening
    unfit = {recipe.id: recipe.title for recipe in _no_longer_allowed(turn)}
    titles = list(unfit.values())
    evening.week = bool(evening.plan)
    evening.plan = ["" if id in unfit else id for id in evening.plan]
    evening.dish, evening.dish_request = None, None
    lines = [turn.say("withdrawn", titles=turn.bot.wording.listing(titles))] if titles else []
    evening.open = True
    slots = {"dish_withdrawn": False, "dish_in_view": False, "dinner_waiting": True}
    return Reply(lines, slots)


def _set_aside(turn: Turn, dish: Recipe) -> None:
    """After "I'm allergic to that", the food that it was chosen for is the likeliest cause."""
    evening = turn.state.evening
    request = evening.request = evening.request.passing(dish.id)
    request.without, request.wanted = [*request.without, *request.wanted], []
    evening.dish, evening.dish_request, evening.open = None, None, True


def _expire(turn: Turn) -> None:
    since, now = turn.state.evening.since, turn.now.timestamp()
    if since is not None and now - since > EveningSettings.load().hours * 3600:
        turn.state.evening = Evening(dish_turn=turn.state.turn)


def _turns_away(turn: Turn) -> bool:
    if turn.state.asked == "invitation" and turn.intent == "deny":
        return True
    steers = any(turn.match(name) for name in ("mutes_topic", "wants_topic", "wants_change"))
    return turn.intent in UNSCRIPTED and steers and not _leaves_it_to_the_bot(turn)


def _leaves_it_to_the_bot(turn: Turn) -> bool:
    return any(turn.match(name) for name in ("eats_all", "indifferent", "declines_to_say"))


def _answers(turn: Turn) -> bool:
    """Whether the message belongs to the dinner talk, rather than being a digression."""
    about_food = any(turn.bot.ontology.is_a(taste.concept, "food") for taste in turn.lesson.tastes)
    replied = turn.reading.answer is not None or _leaves_it_to_the_bot(turn) or turn.match("shrug")
    no_limits = turn.match("no_allergies") or turn.match("no_more_limits")
    return bool(about_food or turn.lesson.restricts or replied or no_limits)


def _no_longer_allowed(turn: Turn) -> list[Recipe]:
    """What was recommended tonight, and a limit or dislike now rules out."""
    evening, kitchen = turn.state.evening, turn.kitchen
    if evening.dish_request is None:
        return []
    request = evening.request.copy(update={"passed": []})
    recipes = filter(None, map(kitchen.recipe, evening.plan or [evening.dish or ""]))
    return [recipe for recipe in recipes if not kitchen.allows(recipe, turn.profile, request)]
