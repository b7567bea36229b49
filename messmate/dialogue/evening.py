"""Keeps track of the dinner being worked out, and sets the slots that its stories branch on."""

from typing import Any

from messmate.conversation.state import Evening
from messmate.conversation.turn import Turn
from messmate.dialogue.scripts import Reply
from messmate.dinner.diners import household
from messmate.dinner.request import Request
from messmate.dinner.wishes import read_wishes
from messmate.graph.profile import Meal, Profile
from messmate.knowledge.recipes import Recipe
from messmate.settings import Settings

AWAITED = ("invitation", "offer", "verdict")
ALLERGIES_ASKED = "allergies_asked"
_DINNER_QUESTIONS = ("avoid", "like", "favourite", "dislike")
_WISHING = ("ask_dinner", "another_dish", "plan_week")
_UNSCRIPTED = ("chat", "affirm", "deny")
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
        evening.open = evening.invited = True
    if asked == "offer" and turn.intent == "affirm":
        evening.open = True
        evening.request.quick |= bool(state.heard.get("quick"))
    if evening.open and asked in _DINNER_QUESTIONS:
        evening.questions += 1
    if _turns_away(turn):
        evening.open = False

    unnamed = _follow_allergies(turn)
    wished = _follow_wishes(turn)
    answered = evening.open and not unnamed and (wished or _answers(turn))
    withdrawn = bool(_no_longer_allowed(turn))
    on_topic = turn.intent in _WISHING or (answered and turn.intent in _UNSCRIPTED)
    evening.interrupted = evening.open and not on_topic
    return {
        "dinner_waiting": evening.open and not unnamed,
        "dinner_answered": (answered or withdrawn) and turn.intent in _UNSCRIPTED and not turn.asks,
        "dish_withdrawn": withdrawn,
        "allergy_unnamed": unnamed,
        "dish_in_view": dish_in_view(turn) is not None,
        "dish_known": last_dish(turn) is not None,
    }


def plan(turn: Turn) -> Reply:
    """Works out what stands between the user and a dish."""
    evening, kitchen = turn.state.evening, turn.kitchen
    resumed, evening.interrupted = evening.interrupted, False
    evening.open = True
    evening.week |= turn.intent == "plan_week"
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


def withdraw(turn: Turn) -> Reply:
    evening = turn.state.evening
    titles = [recipe.title for recipe in _no_longer_allowed(turn)]
    evening.week = bool(evening.plan)
    evening.dish, evening.dish_request, evening.plan = None, None, []
    lines = [turn.say("withdrawn", titles=turn.bot.wording.listing(titles))] if titles else []
    evening.open = True
    slots = {"dish_withdrawn": False, "dish_in_view": False, "dinner_waiting": True}
    return Reply(lines, slots)


def _expire(turn: Turn) -> None:
    since, now = turn.state.evening.since, turn.now.timestamp()
    if since is not None and now - since > EveningSettings.load().hours * 3600:
        turn.state.evening = Evening(dish_turn=turn.state.turn)


def _turns_away(turn: Turn) -> bool:
    if turn.state.asked == "invitation" and turn.intent == "deny":
        return True
    steers = any(turn.match(name) for name in ("mutes_topic", "wants_topic", "wants_change"))
    return turn.intent in _UNSCRIPTED and steers


def _follow_allergies(turn: Turn) -> bool:
    """Notes that allergies have been gone into. True if one was owned to but not named."""
    lesson, reading = turn.lesson, turn.reading
    asked = turn.state.asked == "avoid"
    if not lesson.restricts and ((asked and reading.answer == "yes") or turn.owns_to_allergy):
        # "Yes, anything is fine" owns to nothing, and the question is not put twice.
        return not (turn.match("no_allergies") or turn.state.heard.get("which"))
    told = any(taste.medical for taste in lesson.tastes) or turn.match("no_allergies")
    if told or (asked and (lesson.restricts or reading.answer == "no" or turn.match("eats_all"))):
        turn.profile.notes[ALLERGIES_ASKED] = "yes"
    return False


def _follow_wishes(turn: Turn) -> bool:
    evening = turn.state.evening
    in_dinner_talk = evening.open or (
        evening.dish_request is not None
        and (turn.lesson.restricts or any(said.fleeting for said in turn.reading.preferences))
    )
    if not (
        turn.intent in _WISHING or (in_dinner_talk and turn.intent in _UNSCRIPTED and not turn.asks)
    ):
        return False
    before = evening.request
    after = read_wishes(turn.text, turn.reading, before, household(turn.profile))
    if turn.intent not in _WISHING and turn.state.asked in ("avoid", "like"):
        after.wanted = before.wanted  # an answer names foods without asking for them
    evening.request = after
    evening.since = evening.since or turn.now.timestamp()
    return after != before


def _answers(turn: Turn) -> bool:
    """Whether the message belongs to the dinner talk, rather than being a digression."""
    about_food = any(turn.bot.ontology.is_a(taste.concept, "food") for taste in turn.lesson.tastes)
    replied = turn.reading.answer is not None or turn.match("eats_all") or turn.match("shrug")
    return bool(about_food or turn.lesson.restricts or replied or turn.match("no_allergies"))


def _no_longer_allowed(turn: Turn) -> list[Recipe]:
    """What was recommended tonight, and a limit or dislike now rules out."""
    evening, kitchen = turn.state.evening, turn.kitchen
    if evening.dish_request is None or (turn.intent in _WISHING and not turn.lesson.restricts):
        return []
    request = evening.request.copy(update={"passed": []})
    recipes = filter(None, map(kitchen.recipe, evening.plan or [evening.dish or ""]))
    return [recipe for recipe in recipes if not kitchen.allows(recipe, turn.profile, request)]
