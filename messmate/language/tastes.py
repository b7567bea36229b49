"""Writes a message's statements into its reading: preferences, diets and what is lifted."""

from collections.abc import Iterator

from messmate.knowledge.concepts import Concept
from messmate.language.analysis import Analysis, Line, Mention
from messmate.language.coreference import Coreference
from messmate.language.kinds import Kinds
from messmate.language.reading import (
    DietStatement,
    Echo,
    Preference,
    Reading,
    Reference,
    Stance,
    merged,
)
from messmate.language.statements import ECHOES, Statement
from messmate.language.things import Thing
from messmate.language.vocabulary import Meaning

_STANCES: dict[Meaning, Stance] = {
    "like": "like",
    "wanted": "like",
    "dislike": "dislike",
    "unwanted": "dislike",
    "avoid": "avoid",
    "allergy": "avoid",
    "lifted": "avoid",
}


class TasteWriter:
    def __init__(self, kinds: Kinds, coreference: Coreference) -> None:
        self._kinds = kinds
        self._coreference = coreference

    def write(self, analysis: Analysis, statements: list[Statement]) -> None:
        reading = analysis.result
        covered: set[Mention] = set()
        # One person is one holder, whether as "Emma" or as "my daughter".
        roles = {fact.called: fact.value for fact in reading.facts if fact.kind == "family"}
        for before, statement in zip([None, *statements], statements, strict=False):
            if _only_restates(before, statement):
                continue
            for holder in statement.holders:
                holder = self._coreference.person(analysis.lines, statement, holder)
                holder = roles.get(holder, holder)
                if statement.meaning in ECHOES:
                    same, negated = statement.meaning == "same", statement.negated
                    reading.echoes.append(Echo(holder=holder, same=same, negated=negated))
                self._write_diets(reading, statement, holder)
                for thing, meaning in _meanings(statement):
                    covered.update(self._write(analysis, statement, thing, meaning, holder))
        for line in analysis.lines:
            for mention in line.mentions:
                if mention not in covered and not self._kinds.is_vague(line, mention):
                    reading.preferences += self.preferences(line, mention, "mentioned")
        reading.preferences = merged(reading.preferences)

    def preferences(self, line: Line, mention: Mention, stance: Stance) -> list[Preference]:
        """What a stance on `mention` comes to, for the speaker."""
        whole = Preference(
            concept=mention.lemma,
            text=line.typed(mention.start, mention.end),
            stance=stance,
            personal=mention.personal,
            sentence=line.index,
        )
        if mention.concept and not (mention.narrowed and stance == "dislike"):
            eaten = self._kinds.food_sense(mention) if stance == "avoid" else None
            return [_linked(whole, eaten or mention.concept)]
        if stance == "avoid":
            # To be safe, an unknown "hazelnut spread" rules out hazelnuts.
            return [_linked(whole, part) for part in self._kinds.at_risk(mention)] or [whole]
        parts = () if stance == "dislike" else mention.parts
        return [
            whole,
            *(_linked(whole, part).copy(update={"stance": "mentioned"}) for part in parts),
        ]

    def _write(
        self,
        analysis: Analysis,
        statement: Statement,
        thing: Thing | None,
        meaning: Meaning,
        holder: str,
    ) -> list[Mention]:
        """Records one stance, and returns the mentions that it has dealt with."""
        reading, line, cue = analysis.result, statement.line, statement.cue
        reference = Reference(
            stance=_STANCES[meaning],
            text=thing.pronoun if thing else "",
            holder=holder,
            medical=meaning == "allergy",
            fleeting=meaning in ("wanted", "unwanted"),
            lifted=meaning == "lifted",
            weak=cue.general,
            food=self._coreference.needs_food(statement, thing),
            sentence=line.index,
        )
        target = reading.lifted_avoids if reference.lifted else reading.preferences
        if cue.thing:
            text = line.typed(statement.start, statement.end)
            target.append(reference.about(cue.thing, text, linked=self._kinds.exists(cue.thing)))
            return _within(line, statement.start, statement.end)
        if thing and thing.mention:
            if reference.fleeting and not self._kinds.is_food(thing.mention):
                return []
            if not self._kinds.admits(line, thing, cue, reference.stance):
                return []
            found = [(line, thing.mention)]
        else:
            found = self._coreference.things(analysis.lines, statement, reference)
            reading.references += (
                [] if found or not self._coreference.may_refer(statement, thing) else [reference]
            )
        for source, mention in found:
            for made in self.preferences(source, mention, reference.stance):
                if made.stance == "mentioned":
                    reading.preferences.append(made)
                else:
                    taste = reference.about(made.concept, made.text, made.linked)
                    target.append(taste.copy(update={"personal": made.personal}))
        return [m for source, mention in found for m in _within(source, mention.start, mention.end)]

    def _write_diets(self, reading: Reading, statement: Statement, holder: str) -> None:
        implied = [(statement.cue.diet, None)] if statement.cue.diet else []
        if statement.meaning == "nothing":
            return
        if statement.meaning == "lifted" and any(map(_is_staple, statement.things)):
            kept_up = {said.diet for said in reading.diets if said.holder == holder}
            implied += [(diet, None) for diet in statement.cue.ends if diet not in kept_up]
        for diet, denied in (*statement.diets, *implied):
            lifted = statement.meaning == "lifted" if denied is None else denied
            target = reading.lifted_diets if lifted else reading.diets
            if not any((kept.diet, kept.holder) == (diet, holder) for kept in target):
                target.append(
                    DietStatement(diet=diet, holder=holder, sentence=statement.line.index)
                )


def _only_restates(before: Statement | None, statement: Statement) -> bool:
    """In "I love to knit, it's my passion", "it" is the knitting and no noun before that."""
    if not before or (before.meaning, before.holders) != (statement.meaning, statement.holders):
        return False
    adjoins = before.line is statement.line and statement.start - before.end <= 1
    named = any(thing.mention for thing in before.things)
    is_it = [(thing.pronoun, thing.start) for thing in statement.things] == [
        ("it", statement.start)
    ]
    return adjoins and named and is_it


def _meanings(statement: Statement) -> Iterator[tuple[Thing | None, Meaning]]:
    """Each thing with its meaning; None stands for a thing left unsaid: "I'm allergic"."""
    if statement.meaning in _STANCES and not statement.diets:
        if not statement.things:
            yield None, statement.meaning
        yield from ((t, statement.meaning) for t in statement.things if t.mention or t.pronoun)
    if statement.opposite in _STANCES:
        yield from ((t, statement.opposite) for t in statement.excepted if t.mention or t.pronoun)


def _is_staple(thing: Thing) -> bool:
    """Neither "vegan chicken" nor "the fish" of one meal ends a diet."""
    return bool(thing.mention and thing.mention.concept) and thing.determiner in ("", "some")


def _linked(preference: Preference, concept: Concept) -> Preference:
    return preference.copy(update={"concept": concept.name, "linked": True, "personal": False})


def _within(line: Line, start: int, end: int) -> list[Mention]:
    return [mention for mention in line.mentions if mention.start < end and start < mention.end]
