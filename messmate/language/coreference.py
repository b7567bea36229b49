"""Resolves pronouns within one message. `context` resolves those that reach further back."""

from messmate.language.analysis import Line, Mention
from messmate.language.clauses import LISTENER, Clauses
from messmate.language.kinds import Kinds
from messmate.language.reading import PLURAL_PRONOUNS, SELF, THIRD_PERSONS, Reference
from messmate.language.statements import Statement
from messmate.language.things import Thing

_REACH = 2  # sentences


class Coreference:
    def __init__(self, clauses: Clauses, kinds: Kinds) -> None:
        self._clauses = clauses
        self._kinds = kinds

    def person(self, lines: list[Line], statement: Statement, holder: str) -> str:
        """Whom "she" means: the last person named before."""
        if holder not in THIRD_PERSONS:
            return holder
        named = holder
        for line, limit in _before(lines, statement):
            at = 0
            while at < limit:
                found = self._clauses.person(line, at)
                if found and found.holders[0] not in (SELF, LISTENER, *THIRD_PERSONS):
                    introduced = line.text(at - 1) in ("named", "called", "is")
                    if not (introduced and named != holder):
                        named = found.holders[0]
                at = found.end if found else at + 1
        return named

    def needs_food(self, statement: Statement, thing: Thing | None) -> bool:
        """Food aside, "I love that" and "it's great" are about what was said, not a thing."""
        return bool(statement.cue.only) or (thing is not None and thing.pronoun in ("that", "this"))

    def may_refer(self, statement: Statement, thing: Thing | None) -> bool:
        """Whether an earlier message may hold what this one leaves unsaid."""
        pronoun = thing.pronoun if thing else ""
        return pronoun not in ("he", "she") and not (statement.cue.general and pronoun == "that")

    def things(
        self, lines: list[Line], statement: Statement, reference: Reference
    ) -> list[tuple[Line, Mention]]:
        """What "it" or "them" means, if this message says."""
        earlier = [
            (line, mention)
            for line, limit in _before(lines, statement)
            for mention in line.mentions
            if mention.end <= limit and self._can_be_meant(line, mention, statement, reference)
        ]
        if not earlier:
            return []
        line, best = max(
            reversed(earlier), key=lambda found: self._fit(found[0], found[1], reference)
        )
        if reference.text == "it":
            return [(line, best)]
        group = {best, *_listed_with(line, best)}
        return [(source, mention) for source, mention in earlier if mention in group]

    def _can_be_meant(
        self, line: Line, mention: Mention, statement: Statement, reference: Reference
    ) -> bool:
        if self._kinds.is_vague(line, mention) or self._kinds.is_person(line, mention):
            return False
        is_name = self._clauses.is_name(line, mention.end - 1) and mention.personal
        if reference.text in ("he", "she"):
            return is_name
        # "It's my favorite" is seldom an idle remark, so any noun may be meant.
        favorite = "favorite" in statement.line.phrase(statement.start, statement.end)
        if is_name or not (mention.concept or favorite or self._is_topical(line, mention)):
            return False
        if (
            mention.concept
            and mention.concept.abstract
            and not reference.text
            and reference.stance != "avoid"
        ):
            return False
        if mention.lemma in ("food", "dish", "meal", "dinner"):
            return False
        if statement.cue.general and not reference.text and len(line) > mention.end + 1:
            return False  # a bare "gross" judges a bare "mushrooms?", not a story
        if statement.cue.general and not reference.text and mention.start > 1:
            return False
        fronted = line.pos(mention.start - 1) == "ADP" and not any(
            line.pos(at) in ("VERB", "AUX") for at in range(mention.start)
        )
        if fronted:  # "with mint sauce, I love it"
            return False
        if reference.stance == "avoid" and not reference.text:
            return self._kinds.is_food(mention) or self._kinds.belongs(line, mention, ["animal"])
        if reference.food:
            return self._kinds.is_food(mention) and not (
                statement.cue.general and reference.text in ("that", "this")
            )
        return True

    def _is_topical(self, line: Line, mention: Mention) -> bool:
        """An unknown noun is what "it" means only if the clause was about it."""
        head = line.tokens[mention.end - 1]
        if line.text(mention.end) == "but" and line.text(mention.start - 1) in ("in", "to"):
            return head.tag_ == "NN"  # "I work in sales but I hate it"
        return head.dep_ in ("dobj", "ROOT", "attr", "conj", "nsubj")

    def _fit(self, line: Line, mention: Mention, reference: Reference) -> tuple[bool, ...]:
        head = line.tokens[mention.end - 1]
        plural = head.tag_ in ("NNS", "NNPS") or bool(_listed_with(line, mention))
        agrees = not reference.text or plural == (reference.text in PLURAL_PRONOUNS)
        edible = self._kinds.is_food(mention)
        is_aside = line.pos(mention.start - 1) == "ADP" or head.dep_ == "pobj"
        known = edible or mention.concept is not None
        avoided = edible and reference.stance == "avoid"
        left_out = avoided and self._kinds.is_left_out(line, mention)
        return left_out, avoided, agrees and known, known, not is_aside


def _before(lines: list[Line], statement: Statement) -> list[tuple[Line, int]]:
    """The sentences within reach, each with how much of it came before the statement."""
    index = statement.line.index
    earlier = [(line, len(line)) for line in lines[max(0, index - _REACH) : index]]
    return [*earlier, (statement.line, statement.start)]


def _listed_with(line: Line, mention: Mention) -> list[Mention]:
    """The mentions joined to the left of this one: "shrimp and crab"."""
    listed: list[Mention] = []
    while True:
        at = mention.start
        while line.text(at - 1) in ("and", "or", ","):
            at -= 1
        previous = line.mention_at(at - 1) if at < mention.start else None
        if previous is None or not (listed or "," not in line.phrase(at, mention.start)[-1]):
            return listed
        listed.append(mention := previous)
