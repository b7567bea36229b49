"""What a message would mean as the answer to a question, without knowing the question."""

from typing import Literal

from messmate.language.analysis import Analysis, Line, Mention
from messmate.language.clauses import LISTENER, Clauses
from messmate.language.facts import FactFinder
from messmate.language.kinds import Kinds
from messmate.language.matching import Matcher
from messmate.language.reading import SELF, DietStatement, Fact, Fragments, Preference
from messmate.language.tastes import TasteWriter
from messmate.language.things import ThingReader
from messmate.language.vocabulary import Vocabulary

Answer = Literal["yes", "no", "unsure"]
_ANSWERS: dict[Answer, str] = {"unsure": "unsure", "no": "refusals", "yes": "agreements"}


class AnswerReader:
    def __init__(
        self,
        matcher: Matcher,
        things: ThingReader,
        clauses: Clauses,
        kinds: Kinds,
        tastes: TasteWriter,
        facts: FactFinder,
        vocabulary: Vocabulary,
    ) -> None:
        self._matcher = matcher
        self._things = things
        self._clauses = clauses
        self._kinds = kinds
        self._tastes = tastes
        self._facts = facts
        self._words = vocabulary

    def answer(self, analysis: Analysis) -> Answer | None:
        """Yes or no, if the message opens so. Of "yeah, not really", the last word counts."""
        answer = None
        for line in analysis.lines[:2]:
            at = 0
            while at < len(line):
                found, end = self._answer_at(line, at)
                if found and self._stands_alone(line, at, end):
                    answer, at = found, end
                elif after := self._words["hesitations"].end(line.forms, at):
                    at = after
                elif line.text(at) in (".", "but") or line.has(self._words["preparations"], at):
                    at += 1
                else:
                    return answer or self._condition(line, at)
        return answer

    def _answer_at(self, line: Line, at: int) -> tuple[Answer | None, int]:
        ends = {a: self._words[name].end(line.forms, at) or 0 for a, name in _ANSWERS.items()}
        answer = max(ends, key=ends.__getitem__)
        return (answer, ends[answer]) if ends[answer] else (None, at)

    def _stands_alone(self, line: Line, start: int, end: int) -> bool:
        """A bare "I do" answers, but "I do yoga" does not; nor does "no pasta tonight"."""
        if line.phrase(start, end) in self._words["plain answers"]:
            return line.text(start) != "no" or not line.mention_at(end)
        if line.text(end) == "?" and line.text(start) not in self._words["unsure"]:
            return False
        return self._clauses.ends(line, end) or self._answer_at(line, end)[0] is not None

    def _condition(self, line: Line, at: int) -> Answer | None:
        """A condition, such as "only grilled", is a yes."""
        someone_else = self._names_someone(line, at + 1)  # "only my son"
        diet = any(names.end(line.forms, at + 1) for names in self._words.diets.values())
        conditional = line.has(self._words["conditions"], at)
        return "yes" if conditional and not (someone_else or diet) else None

    def fragments(self, analysis: Analysis) -> Fragments:
        found = Fragments()
        for line in analysis.lines[:3]:
            if not line.checks:
                self._read_fragments(line, found)
        if name := next(filter(None, map(self._name, analysis.lines[:2])), ""):
            found.facts.append(Fact(kind="name", value=name, single=True))
        return found

    def _read_fragments(self, line: Line, found: Fragments) -> None:
        """Reads on while the sentence is a bare list, perhaps with people: "my son, eggs"."""
        at = 0
        holders: tuple[str, ...] = (SELF,)
        refusing: bool | None = False
        while at < len(line):
            if line.text(at) in ("no", "not") and line.mention_at(at + 1):
                at, refusing = at + 1, line.text(at) == "no" or None
            elif line.phrase(at, at + 2) in ("nothing with", "nothing containing"):
                at, refusing = at + 2, True
            end = self._read_list(line, at, holders, refusing, found) or self._filler_end(line, at)
            if end:
                at, refusing = end, refusing or False
            elif (people := self._clauses.people(line, at)) and self._is_label(line, people.end):
                at, holders = people.end, people.holders
            elif (owner := self._clauses.owner(line, at)) and owner.holders != (SELF,):
                at, holders = owner.end, owner.holders
            elif at := self._next_fragment(line, at):
                holders, refusing = (SELF,), False
            else:
                return

    def _next_fragment(self, line: Line, at: int) -> int:
        """After "I'm vegan," or "none, but" there may be more; after any other clause, not."""
        opened = any(diet.first_words & line.present for diet in self._words.diets.values())
        later = (n + 1 for n in range(at, len(line)) if line.text(n) in (",", "and", "plus"))
        return next(later, 0) if opened else 0

    def _filler_end(self, line: Line, at: int) -> int | None:
        groups = ("hesitations", "answer openers", "agreements", "refusals", "unsure", "adverbs")
        ends = [self._words[name].end(line.forms, at) for name in (*groups, "separators")]
        place = line.mention_at(at + 1)
        if place and self._kinds.belongs(line, place, ["place name"]):
            ends.append(self._words["place openers"].end(line.forms, at))
        return max(filter(None, ends), default=at + 1 if line.is_mark(at) else None)

    def _is_label(self, line: Line, end: int) -> bool:
        return (
            line.is_mark(end)
            or bool(line.mention_at(end))
            or line.text(end) in ("is", "does", "has")
        )

    def _read_list(
        self, line: Line, at: int, holders: tuple[str, ...], refusing: bool | None, found: Fragments
    ) -> int | None:
        """`refusing` is None after "not": those things, up to a comma, are no answer."""
        for diets in self._matcher.diets(line, at):
            if self._clauses.ends(line, diets.end + (line.text(diets.end) == "diet")):
                found.diets += [
                    DietStatement(diet=diet, holder=holder, sentence=line.index)
                    for diet, denied in diets.diets
                    for holder in holders
                    if not denied and line.text(at - 1) != "not"
                ]
                return diets.end
        owner = self._clauses.owner(line, at)
        person = (
            None
            if owner and line.mention_at(owner.end) and line.text(owner.end - 1) == "'s"
            else self._clauses.person(line, at)
        )
        if line.text(at) == "something":  # a request
            return None
        if person and not (self._clauses.is_name(line, at) and line.text(person.end) != ":"):
            return None
        if not line.mention_at(at) and (self._filler_end(line, at) or 0) > at:
            return None
        for things in self._things.read(line, at, closed=True):
            items, end = things.items, things.end
            if any(item.mention is None or self._names_someone(line, item.start) for item in items):
                continue
            commas = [n for n in range(at, end) if line.text(n) == ","]
            if refusing is None and commas and not line.present & {"or", "nor"}:
                continue
            if line.text(end) in ("for", "(") and (people := self._clauses.people(line, end + 1)):
                holders, end = people.holders, people.end
            if not self._closes(line, end) or LISTENER in holders:
                continue
            mentions = [i.mention for i in items if i.mention and self._may_answer(line, i.mention)]
            named = [p for mention in mentions for p in self._named(line, mention, holders)]
            {True: found.refused, False: found.things, None: found.denied}[refusing].extend(named)
            if refusing is False and holders == (SELF,):
                found.facts += self._facts.suppose(line, mentions)
            return end
        return None

    def _names_someone(self, line: Line, at: int) -> bool:
        person = self._clauses.person(line, at)
        return bool(person and line.text(person.end) != "'s") and not self._clauses.is_name(
            line, at
        )

    def _closes(self, line: Line, end: int) -> bool:
        if line.has(self._words["moments"], end) or line.has(self._words["disgust emoji"], end):
            return False
        if line.text(end) == "not" and line.mention_at(end + 1):  # "soy not sesame"
            return True
        return self._clauses.ends(line, end) or line.has(self._words["answer closers"], end)

    def _may_answer(self, line: Line, mention: Mention) -> bool:
        off_topic = self._words["never answers"]
        known = mention.concept or mention.parts
        if mention.lemma in off_topic or (not known and line.follows(off_topic, mention.end)):
            return False
        return not self._kinds.is_vague(line, mention)

    def _named(self, line: Line, mention: Mention, holders: tuple[str, ...]) -> list[Preference]:
        if not self._kinds.may_be_food_or_allergen(line, mention):
            return []
        whole = self._tastes.preferences(line, mention, "like")[0]
        if food := self._kinds.food_sense(mention):  # the questions are about food
            whole.concept = food.name
        whole.parts = [part.name for part in self._kinds.at_risk(mention)]
        return [whole.copy(update={"stance": "mentioned", "holder": holder}) for holder in holders]

    def _name(self, line: Line) -> str:
        start = line.skip(0, self._words["hesitations"], self._words["name openers"])
        end = self._matcher.name_end(line, start)
        if not end or not self._clauses.ends(line, end + (line.text(end) == "here")):
            return ""
        mention = line.mention_at(start)
        if mention and self._kinds.is_food(mention) and not line.words[start].capital:
            return ""
        groups = ("agreements", "refusals", "unsure", "never answers")
        if any(line.has(self._words[name], start) for name in groups):
            return ""
        if any(diet.end(line.forms, start) for diet in self._words.diets.values()):
            return ""
        return self._clauses.name(line, start, end)
