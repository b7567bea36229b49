"""Completes a reading with what only the profile can supply: corrections, and who is who."""

from messmate.conversation.turn import Turn
from messmate.graph.profile import Taste
from messmate.language.reading import SELF, DietStatement, Fact, Preference


def amend(turn: Turn) -> list[Taste]:
    """Changes `turn.reading`, and returns the likes and dislikes that were told by mistake."""
    _tell_namesakes_apart(turn)
    _name_last_fact(turn)
    if turn.asks:
        return []
    if turn.match("widens"):
        _widen_limits(turn)
    if turn.match("claims_limit"):
        _claim_limits(turn)
    if turn.match("meant_otherwise"):
        return _correct_slip(turn)
    return _tolerated(turn)


def _tell_namesakes_apart(turn: Turn) -> None:
    """The first daughter to be named is "daughter"; a second goes by her name."""
    reading = turn.reading
    said: list[Preference | DietStatement] = [
        *reading.preferences,
        *reading.lifted_avoids,
        *reading.diets,
        *reading.lifted_diets,
    ]
    for fact in reading.facts:
        known = turn.profile.facts.get(("family", fact.value))
        first = known.called.split(" and ")[0] if known else ""
        if first and fact.called not in ("", first) and " and " not in fact.called:
            for one in said:
                one.holder = fact.called if one.holder == fact.value else one.holder
    family = (fact for fact in turn.profile.facts.values() if fact.kind == "family")
    roles = {fact.called.split(" and ")[0]: fact.value for fact in family}
    for one in said:
        if one.holder not in turn.profile.holders():
            one.holder = roles.get(one.holder, one.holder)


def _name_last_fact(turn: Turn) -> None:
    """Gives a name told later, as in "her name is Luna", to the pet or relative just spoken of."""
    told = turn.match("tells_a_name")
    lately = " ".join(turn.history[-4::2]).casefold()
    unnamed = [
        fact
        for fact in turn.profile.facts.values()
        if fact.kind in ("pet", "family") and not fact.called and fact.value in lately
    ]
    if told and len(unnamed) == 1 and not turn.reading.facts:
        name = told["name"].title()
        turn.reading.facts.append(Fact(kind=unnamed[0].kind, value=unnamed[0].value, called=name))
        turn.reading.preferences = [
            said for said in turn.reading.preferences if said.text.title() != name
        ]


def _widen_limits(turn: Turn) -> None:
    """For "it is all tree nuts, not just cashews"."""
    ontology, preferences = turn.bot.ontology, turn.reading.preferences
    in_view = {*turn.state.heard.get("cites", ()), *(said.concept for said in preferences)}
    limits = [t for t in turn.profile.tastes.values() if t.stance == "avoid"]
    for said in _loose_foods(turn):
        for limit in limits:
            narrower = limit.concept != said.concept and ontology.is_a(limit.concept, said.concept)
            if narrower and limit.concept in in_view and said.concept not in ("food", "drink"):
                preferences.append(_held_as(said, limit))


def _claim_limits(turn: Turn) -> None:
    """For "no, the bananas is me". The other person's limit stays until it is lifted."""
    limits = {t.concept: t for t in turn.profile.tastes.values() if t.stance == "avoid"}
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


def _held_as(said: Preference, model: Taste) -> Preference:
    held = {"stance": model.stance, "holder": model.holder, "medical": model.medical}
    return said.copy(update={**held, "fleeting": False})
