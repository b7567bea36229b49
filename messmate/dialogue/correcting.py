"""Completes a reading that corrects or adds to what was said before."""

import re

from messmate.conversation.turn import Turn
from messmate.dinner.diners import household
from messmate.dinner.wishes import people_in
from messmate.graph.profile import Taste
from messmate.language.reading import SELF, DietStatement, Preference


def correct(turn: Turn) -> list[Taste]:
    """Changes `turn.reading`, and returns the likes and dislikes that were told by mistake."""
    _loosen_diets(turn)
    if turn.asks:
        return []
    if turn.match("widens"):
        _widen_limits(turn)
    if turn.match("claims_limit"):
        _claim_limits(turn)
    if turn.match("excepts_food"):
        _suspect_exceptions(turn)
    if turn.match("awaits_test"):
        _suspect_more(turn)
    if holder := _meant_holder(turn):
        return _hand_over(turn, holder)
    if _amend_limits(turn):
        return []
    return _correct_slip(turn) if turn.match("meant_otherwise") else _tolerated(turn)


def _amend_limits(turn: Turn) -> bool:
    """For foods with only such words as "no", "it's" and "add" around them. Tells if it was so."""
    reading, patterns, named = turn.reading, turn.bot.patterns, _loose_foods(turn)
    denied = {said.concept for said in named if _is_denied(turn, said)}
    meant = [said for said in named if said.concept not in denied]
    held = _limits(turn)
    last = {(said.holder, said.concept) for said in turn.state.context.stated}
    recent = [taste for taste in held if (taste.holder, taste.concept) in last]
    disowned = [taste for taste in recent or held if taste.concept in denied]
    limits = disowned or recent
    if not (meant and limits):
        return False
    rest = patterns.plain(turn.text)
    for said in sorted(named, key=lambda said: -len(said.text)):
        rest = re.sub(rf"\b{re.escape(patterns.plain(said.text))}\b", "", rest)
    if not patterns.search("only_amends", f"and {rest}"):
        return False
    model, is_a = limits[-1], turn.bot.ontology.is_a
    if turn.state.asked and not (disowned or patterns.search("means_limits", rest)):
        return False  # "no, pasta" answers the bot's question
    adds = reading.fragments.refused or patterns.search("adds_food", rest)
    narrows = patterns.search("narrows_food", rest)
    within = all(is_a(said.concept, *(taste.concept for taste in recent)) for said in meant)
    # After "I don't eat meat", "only fish" is what they do eat.
    replaces = within if narrows else patterns.search("replaces_food", rest)
    if not (disowned or adds or replaces):
        if narrows or not rest.strip():
            reading.suspected += [_held_as(said, model) for said in meant]
        return True
    reading.preferences = [said for said in reading.preferences if said not in named]
    reading.preferences += [_held_as(said, model) for said in meant]
    kept = [said.concept for said in meant]
    reading.lifted_avoids += [
        _held_as(meant[0], taste).copy(update={"concept": taste.concept})
        for taste in disowned or ([] if adds else recent)
        if taste.holder == model.holder and not is_a(taste.concept, *kept)
    ]
    turn.state.undo = []  # "that's wrong" has been dealt with, and must undo no more
    return True


def _meant_holder(turn: Turn) -> str | None:
    """Whom "sorry, I meant my son" names."""
    context, told = turn.state.context, turn.match("names_holder")
    if not (told and (context.stated or context.stated_diets)):
        return None
    if turn.bot.patterns.search("means_the_user", told["person"]):
        return SELF
    return next(iter(people_in(told["person"], household(turn.profile))), None)


def _hand_over(turn: Turn, holder: str) -> list[Taste]:
    """Gives the last message's stances to `holder`. A limit goes only once that is confirmed."""
    reading, context = turn.reading, turn.state.context
    tastes = [said for said in context.stated if said.holder != holder and not said.fleeting]
    diets = [said for said in context.stated_diets if said.holder != holder]
    change = {"holder": holder, "sentence": 0}
    reading.preferences += [said.copy(update=change) for said in tastes]
    reading.diets += [said.copy(update=change) for said in diets]
    reading.lifted_avoids += [said for said in tastes if said.stance == "avoid"]
    reading.lifted_diets += diets
    turn.state.undo = []
    kept = (turn.profile.tastes.get((said.holder, said.concept)) for said in tastes)
    return [taste for taste in kept if taste and taste.stance != "avoid"]


def _suspect_exceptions(turn: Turn) -> None:
    """For "he's fine with fish but not shellfish", which may be a taste or a limit."""
    last = turn.state.context.person if turn.match("names_last_person") else None
    holder = next(iter(people_in(turn.text, household(turn.profile))), last or SELF)
    turn.reading.suspected += [
        said.copy(update={"stance": "avoid", "holder": holder, "fleeting": False})
        for said in _loose_foods(turn)
        if said.stance == "dislike" or _is_denied(turn, said)
    ]


def _suspect_more(turn: Turn) -> None:
    """For "we're waiting on tests for egg too", straight after an allergy."""
    for allergy in [said for said in turn.state.context.stated if said.medical][-1:]:
        foods = (said for said in _loose_foods(turn) if not said.fleeting)
        turn.reading.suspected += [_held_as(said, allergy) for said in foods]


def _loosen_diets(turn: Turn) -> None:
    """A vegetarian who "eats fish now" still eats no meat, and a vegan still no dairy or eggs."""
    reading, is_a = turn.reading, turn.bot.ontology.is_a
    for ended in reading.lifted_diets:
        foods = [said for said in reading.lifted_avoids if said.holder == ended.holder]
        kinds = ("meat", "seafood", "dairy", "egg")
        eaten = {kind for kind in kinds if any(is_a(said.concept, kind) for said in foods)}
        if (ended.holder, ended.diet) not in turn.profile.diets or not eaten or "meat" in eaten:
            continue
        left = ["pescatarian" if "seafood" in eaten else "vegetarian"]
        if ended.diet == "vegan" and "dairy" not in eaten:
            left.append("dairy-free")
        if ended.diet == "vegan" and "egg" not in eaten:
            eggs = {"concept": "egg", "text": "eggs", "stance": "avoid", "medical": False}
            reading.preferences.append(foods[0].copy(update=eggs))
        reading.diets += [DietStatement.parse_obj({**ended.dict(), "diet": one}) for one in left]


def _widen_limits(turn: Turn) -> None:
    """For "it is all tree nuts, not just cashews"."""
    ontology, preferences = turn.bot.ontology, turn.reading.preferences
    in_view = {*turn.state.heard.get("cites", ()), *(said.concept for said in preferences)}
    limits = _limits(turn)
    for said in _loose_foods(turn):
        for limit in limits:
            narrower = limit.concept != said.concept and ontology.is_a(limit.concept, said.concept)
            if narrower and limit.concept in in_view and said.concept not in ("food", "drink"):
                preferences.append(_held_as(said, limit))


def _claim_limits(turn: Turn) -> None:
    """For "no, the bananas is me". The other person's limit stays until it is lifted."""
    limits = {limit.concept: limit for limit in _limits(turn)}
    turn.reading.preferences += [
        _held_as(said, limits[said.concept]).copy(update={"holder": SELF})
        for said in _loose_foods(turn)
        if said.concept in limits
    ]


def _tolerated(turn: Turn) -> list[Taste]:
    """For "actually capers are ok", which ends a dislike."""
    told = turn.match("tolerates")
    concept = turn.concept(told["thing"]) if told else None
    taste = turn.profile.tastes.get((SELF, concept.name)) if concept else None
    return [taste] if taste and taste.stance == "dislike" else []


def _correct_slip(turn: Turn) -> list[Taste]:
    """For "I meant capers, not olives". A mistaken limit goes only once that is confirmed."""
    reading, named = turn.reading, _loose_foods(turn)
    denied = {
        said.concept for said in (*reading.fragments.denied, *named) if _is_denied(turn, said)
    }
    cited = turn.state.heard.get("cites", [])
    slips = denied or (set(cited) if len(cited) == 1 else set())
    wrong = [t for t in turn.profile.tastes.values() if t.concept in slips]
    wrong = [taste for taste in wrong if taste.stance != "mentioned"]
    stated = [p for p in reading.preferences if p.stance != "mentioned" and not p.fleeting]
    meant = [said for said in (*named, *stated) if said.concept not in slips and said.linked]
    if len(wrong) != 1 or not meant or turn.bot.ontology.is_a(meant[0].concept, wrong[0].concept):
        return []
    (slip,) = wrong
    if slip.stance == "avoid" and all(said.stance in ("like", "dislike") for said in meant):
        return []  # a taste is not what a limit was mistaken for
    reading.preferences = [said for said in reading.preferences if said.concept != slip.concept]
    reading.preferences += [_held_as(said, slip) for said in meant if said not in stated]
    if slip.stance != "avoid":
        return wrong
    reading.lifted_avoids.append(_held_as(meant[0], slip).copy(update={"concept": slip.concept}))
    return []


def _limits(turn: Turn) -> list[Taste]:
    return [taste for taste in turn.profile.tastes.values() if taste.stance == "avoid"]


def _loose_foods(turn: Turn) -> list[Preference]:
    """The foods that the message names without a lasting stance."""
    return [
        said
        for said in turn.reading.preferences
        if (said.stance == "mentioned" or said.fleeting)
        and turn.bot.ontology.is_a(said.concept, "food", "drink")
    ]


def _is_denied(turn: Turn, said: Preference) -> bool:
    plain = turn.bot.patterns.plain
    return f"not {plain(said.text)}" in plain(turn.text)


def _held_as(said: Preference, model: Taste | Preference) -> Preference:
    held = {"stance": model.stance, "holder": model.holder, "medical": model.medical}
    return said.copy(update={**held, "fleeting": False})
