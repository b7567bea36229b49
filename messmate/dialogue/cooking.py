"""The steps that read a recipe out."""

import re
from collections.abc import Callable

from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.dialogue import evening
from messmate.dialogue.food_questions import verdict_line
from messmate.dialogue.scripts import Reply
from messmate.dinner.diners import diners_of, household, limits_of
from messmate.dinner.scaling import scale
from messmate.dinner.shopping import shopping_list
from messmate.dinner.wishes import read_wishes
from messmate.knowledge.recipes import Recipe

Part = Callable[[Turn, Recipe], Line]


def show(turn: Turn, *parts: Part) -> Reply:
    """Reads out the recipe that the message names, or else the last one spoken of."""
    _note_servings(turn)
    tonight = turn.state.evening
    recipe = _meant(turn)
    if recipe is None:
        return Reply([turn.say("no_dish")])
    diners = diners_of(turn.profile, tonight.request)
    verdict = turn.kitchen.check(recipe, limits_of(turn.profile, diners))
    if not verdict.safe:
        reason = None if turn.in_group else verdict_line(turn, recipe.title, verdict)
        return Reply([turn.say("recipe_withheld", title=recipe.title) + reason])
    tonight.dish, tonight.dish_turn = recipe.id, turn.state.turn
    tonight.dish_request = tonight.dish_request or tonight.request
    lines = [part(turn, recipe).marked(dish=recipe.id) for part in parts]
    return Reply(lines, evening.end(turn).slots)


def ingredients(turn: Turn, recipe: Recipe) -> Line:
    servings = turn.state.evening.request.servings if recipe.servings else None
    lines = scale(recipe, servings) if servings else recipe.ingredients
    return turn.say(
        "ingredients" if recipe.servings else "ingredients_unscaled",
        title=recipe.title,
        servings=servings or recipe.servings,
        lines=_bullets(turn, lines),
    )


def steps(turn: Turn, recipe: Recipe) -> Line:
    if not recipe.steps:
        return turn.say("no_steps", title=recipe.title)
    numbered = (
        turn.bot.wording.phrase("step", number=number, text=_one_line(text))
        for number, text in enumerate(recipe.steps, 1)
    )
    return turn.say("steps", title=recipe.title, lines="\n".join(numbered))


def time_taken(turn: Turn, recipe: Recipe) -> Line:
    name = "time_taken" if recipe.minutes else "no_time"
    return turn.say(name, title=recipe.title, minutes=recipe.minutes)


def show_shopping_list(turn: Turn) -> Reply:
    _note_servings(turn)
    tonight, kitchen = turn.state.evening, turn.kitchen
    planned = map(kitchen.recipe, tonight.plan) if tonight.plan else [evening.last_dish(turn)]
    limits = limits_of(turn.profile, diners_of(turn.profile, tonight.request))
    recipes = [recipe for recipe in planned if recipe and kitchen.check(recipe, limits).safe]
    if not recipes:
        return Reply([turn.say("no_dish")])
    items = shopping_list(recipes, tonight.request.servings)
    return Reply([turn.say("shopping_list", lines=_bullets(turn, items))])


def _meant(turn: Turn) -> Recipe | None:
    tonight, kitchen = turn.state.evening, turn.kitchen
    day = turn.match("names_day")
    if day and 0 < int(day["day"]) <= len(tonight.plan):
        return kitchen.recipe(tonight.plan[int(day["day"]) - 1])
    if named := kitchen.find(turn.text):
        return named
    # "How do I make lasagna?" is not about the salmon that was offered.
    ontology, last = turn.bot.ontology, evening.last_dish(turn)
    wanted = [
        said.concept
        for said in turn.reading.preferences
        if ontology.is_a(said.concept, "food") and not ontology[said.concept].abstract
    ]
    request = tonight.request.copy(update={"wanted": wanted, "passed": []})
    if not wanted or turn.intent == "affirm":
        return last
    current = last and kitchen.explain(last, turn.profile, request)
    if current and not current.unmet:
        return last
    best = kitchen.suggest(turn.profile, request, 1, turn.now)
    return best[0].recipe if best and not set(best[0].unmet) & set(wanted) else None


def _note_servings(turn: Turn) -> None:
    tonight = turn.state.evening
    wished = read_wishes(turn.text, turn.reading, tonight.request, household(turn.profile))
    tonight.request = tonight.request.copy(
        update={"servings": wished.servings, "diners": wished.diners}
    )


def _bullets(turn: Turn, lines: list[str] | tuple[str, ...]) -> str:
    return "\n".join(turn.bot.wording.phrase("bullet", text=_one_line(line)) for line in lines)


def _one_line(text: str) -> str:
    """Channels split a message at a blank line."""
    return re.sub(r"\s+", " ", text)
