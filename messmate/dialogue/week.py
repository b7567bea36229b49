"""The steps that plan several days' dinners, and change the plan."""

from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.dialogue import recommending
from messmate.dialogue.scripts import Reply


def recommend_week(turn: Turn) -> Reply:
    tonight = turn.state.evening
    week = turn.kitchen.plan_week(turn.profile, tonight.request, tonight.days, turn.now)
    if not week:
        return recommending.explain_obstacle(turn)
    caveats = recommending.caveats(turn, [one.recipe for one in week])
    slots = recommending.note_offer(turn, week[0].recipe)
    tonight.plan = [one.recipe.id for one in week]
    return Reply([_plan(turn) + caveats], slots, [recommending.card(turn, one) for one in week])


def edit_week(turn: Turn) -> Reply:
    """Swaps the day that the message names, if it asks for that, and shows the plan."""
    tonight, day = turn.state.evening, named_day(turn)
    if not tonight.plan:
        return Reply([turn.say("no_plan")])
    if day is None or not turn.match("swaps"):
        return Reply([_plan(turn)])
    if len(days := _named_days(turn)) == 2 and turn.match("exchanges_days"):
        plan, (one, other) = tonight.plan, days
        plan[one], plan[other] = plan[other], plan[one]
        tonight.dish = plan[0]
        numbers = turn.bot.wording.listing(str(place + 1) for place in days)
        return Reply([turn.say("exchanged", days=numbers) + _plan(turn)])
    tonight.request = tonight.request.passing(tonight.plan[day])
    others = tonight.request.copy(update={"passed": [*tonight.request.passed, *tonight.plan]})
    found = turn.kitchen.suggest(turn.profile, others, 1, turn.now)
    if not found:
        return Reply([turn.say("nothing_to_swap")])
    tonight.plan[day] = found[0].recipe.id
    tonight.dish = tonight.plan[0]
    line = turn.say("swapped", day=day + 1, title=found[0].recipe.title) + _plan(turn)
    return Reply([line + recommending.caveats(turn, [found[0].recipe])])


def named_day(turn: Turn) -> int | None:
    return next(iter(_named_days(turn)), None)


def _named_days(turn: Turn) -> list[int]:
    """Their places in the plan, which starts on a Monday."""
    first = turn.match("names_day")
    found = first.re.finditer(first.string) if first else ()
    days = dict.fromkeys(turn.bot.patterns.number(named["day"]) for named in found)
    return [day - 1 for day in days if day and day <= len(turn.state.evening.plan)]


def _plan(turn: Turn) -> Line:
    recipes = map(turn.kitchen.recipe, turn.state.evening.plan)
    days = [
        turn.bot.wording.phrase("week_day", day=day, title=recipe.title)
        for day, recipe in enumerate(recipes, 1)
        if recipe
    ]
    return turn.say("week", days="\n".join(days))
