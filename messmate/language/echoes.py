"""Gives "so am I" and "my son does" their meaning, from the turn before."""

from messmate.knowledge.concepts import Ontology
from messmate.language.reading import SELF, Context, Echo, Preference, Reading, Reference


def apply_echoes(reading: Reading, context: Context, ontology: Ontology) -> None:
    """Adds what each echo states. The echoes stay, so that the bot can ask "to what?"."""
    question = context.question
    # In "peanuts, and so is my son", the answer just given is what is repeated.
    answered = Context(stated=_lasting(reading.preferences), stated_diets=reading.diets)
    source = answered if answered.stated or answered.stated_diets else context
    for echo in reading.echoes:
        if echo.same and _repeat(reading, echo, source):
            continue
        if not question:
            continue
        if question.kind == "like" and question.concept and echo.holder != SELF:
            taste = Reference(stance="dislike" if echo.negated else "like", holder=echo.holder)
            reading.preferences.append(_about(taste, question.concept, ontology))
        elif question.kind == "avoid" and not echo.negated:
            if echo.same and not (source.stated or source.stated_diets):
                allergy = Reference(stance="avoid", holder=echo.holder, medical=True)
                foods = [c for c in context.antecedents if ontology.is_a(c, "food", "drink")]
                reading.preferences += [_about(allergy, food, ontology) for food in foods]
            if echo.holder != SELF:
                reading.answer = "yes"


def _repeat(reading: Reading, echo: Echo, source: Context) -> bool:
    """Copies what was said of other people, and tells whether there was any."""
    change = {"holder": echo.holder, "sentence": 0}
    tastes = [p.copy(update=change) for p in _lasting(source.stated) if p.holder != echo.holder]
    diets = [d.copy(update=change) for d in source.stated_diets if d.holder != echo.holder]
    reading.preferences += tastes
    reading.diets += [diet for diet in diets if diet not in reading.diets]
    return bool(tastes or diets)


def _lasting(preferences: list[Preference]) -> list[Preference]:
    return [p for p in preferences if p.stance != "mentioned" and not p.fleeting]


def _about(stance: Reference, concept: str, ontology: Ontology) -> Preference:
    return stance.about(concept, ontology.spoken(concept), concept in ontology)
