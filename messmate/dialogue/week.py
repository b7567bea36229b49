"""The steps that plan several days' dinners, and change the plan."""

from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.dialogue import recommending
from messmate.dialogue.evening import named_day, named_days
from messmate.dialogue.scripts import Reply
from messmate.dinner.menu import stems
from messmate.dinner.request import Request
from messmate.dinner.suggestion import Suggestion
from messmate.dinner.wishes import read_wishes
from messmate.language.reading import Reading


def recommend_week(turn: Turn) -> Reply:
    tonight = turn.state.evening
    mended = turn.intent != "plan_week" and any(tonight.plan)
    week = (
        _mended(turn)
        if mended
        else turn.kitchen.plan_week(turn.profile, tonight.request, tonight.days, turn.now)
    )
    if not week:
        return recommending.explain_obstacle(turn)
    caveats = recommending.caveats(turn, [one.recipe for one in week])
    slots = recommending.note_offer(turn, week[0].recipe)
    tonight.plan = [one.recipe.id for one in week]
    return Reply([_plan(turn) + caveats], slots, [recommending.card(turn, one) for one in week])


def _mended(turn: Turn) -> list[Suggestion]:
    """The plan as it was, but for the days that no longer fit."""
    kitchen, profile, tonight = turn.kitchen, turn.profile, turn.state.evening
    spares = iter(kitchen.plan_week(profile, _unplanned(turn), len(tonight.plan), turn.now))
    days = (
        kitchen.explain(recipe, profile, tonight.request)
        if recipe and kitchen.allows(recipe, profile, tonight.request)
        else next(spares, None)
        for recipe in map(kitchen.recipe, tonight.plan)
    )
    return [day for day in days if day]


def edit_week(turn: Turn) -> Reply:
    """Swaps the day or dish that the message names, if it asks for that, and shows the plan."""
    tonight, day = turn.state.evening, named_day(turn)
    if not tonight.plan:
        return Reply([turn.say("no_plan")])
    day = _day_of_dish(turn) if day is None else day
    if day is None or not (turn.match("swaps") or turn.match("swaps_for")):
        return Reply([_plan(turn)])
    if len(days := named_days(turn)) == 2 and turn.match("exchanges_days"):
        plan, (one, other) = tonight.plan, days
        plan[one], plan[other] = plan[other], plan[one]
        tonight.dish = plan[0]
        numbers = turn.bot.wording.listing(str(place + 1) for place in days)
        return Reply([turn.say("exchanged", days=numbers) + _plan(turn)])
    tonight.request = tonight.request.passing(tonight.plan[day])
    request = _unplanned(turn)
    if wish := turn.match("swaps_for"):  # it is for this day alone
        request = read_wishes(wish["wish"], Reading(), request)
    found = turn.kitchen.suggest(turn.profile, request, 1, turn.now)
    if not found:
        return Reply([turn.say("nothing_to_swap")])
    tonight.plan[day] = found[0].recipe.id
    tonight.dish = tonight.plan[0]
    line = turn.say("swapped", day=day + 1, title=found[0].recipe.title) + _plan(turn)
    line = recommending.unmet(turn, found[0]) + line if found[0].unmet else line
    return Reply([line + recommending.caveats(turn, [found[0].recipe])])


def _unplanned(turn: Turn) -> Request:
    """Tonight's request, for a dish that the plan does not have."""
    tonight = turn.state.evening
    passed = [*tonight.request.passed, *tonight.plan]
    return tonight.request.copy(update={"passed": passed, "wanted": [], "at_hand": []})


def _day_of_dish(turn: Turn) -> int | None:
    """For "replace the lamb one"."""
    wish = turn.match("swaps_for")
    said = set(stems(wish.string[: wish.start("wish")] if wish else turn.text))
    recipes = map(turn.kitchen.recipe, turn.state.evening.plan)
    shared = [len(said.intersection(stems(recipe.title))) if recipe else 0 for recipe in recipes]
    return shared.index(max(shared)) if any(shared) else None


def _plan(turn: Turn) -> Line:
    recipes = map(turn.kitchen.recipe, turn.state.evening.plan)
    days = [
        turn.bot.wording.phrase("week_day", day=day, title=recipe.title)
        for day, recipe in enumerate(recipes, 1)
        if recipe
    ]
    return turn.say("week", days="\n".join(days))
