"""Who a clause is about, and whether it asserts anything."""

from dataclasses import dataclass, replace

from messmate.language.analysis import Line
from messmate.language.reading import SELF
from messmate.language.vocabulary import Vocabulary

LISTENER = "you"
_PRONOUNS = {
    **dict.fromkeys(["i", "me", "myself", "we", "us", "my", "our", "mine", "ours"], SELF),
    **dict.fromkeys(["he", "him", "his"], "he"),
    **dict.fromkeys(["she", "her", "hers"], "she"),
    **dict.fromkeys(["they", "them", "their"], "they"),
    **dict.fromkeys(["you", "your", "yours"], LISTENER),
}
_POSSESSIVES = frozenset(["my", "our", "his", "her", "their", "your"])
_LONGEST_SUBJECT = 9


@dataclass(frozen=True, slots=True)
class People:
    holders: tuple[str, ...]
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Subject:
    holders: tuple[str, ...]  # empty where the clause has none of its own
    start: int  # of the clause
    negated: bool
    helpers: frozenset[str]  # the auxiliaries before the verb


class Clauses:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._words = vocabulary

    def begins(self, line: Line, at: int) -> bool:
        """Whether a clause may begin at `at`."""
        if line.text(at - 1) == "so":  # an adverb too
            return True
        at = line.skip_back(at, self._words["adverbs"])
        return (
            line.is_mark(at - 1)
            or line.follows(self._words["conjunctions"], at)
            or line.follows(self._words["interjections"], at)
        )

    def ends(self, line: Line, at: int) -> bool:
        """Whether the clause is over at `at`, but for words such as "too" and "tonight"."""
        if line.text(at) == "so" and line.pos(at + 1) != "ADJ":  # an adverb too
            return True
        groups = [self._words[name] for name in ("adverbs", "trailers", "moments")]
        at = line.skip(at, *groups)
        return (
            line.is_mark(at)
            or any(line.has(self._words[name], at) for name in ("conjunctions", "interjections"))
            or line.has(self._words["clause openers"], at)
        )

    def person(self, line: Line, at: int) -> People | None:
        """The one person, or group, named at `at`: "I", "my little sister", "Sam"."""
        if end := self._words["speakers"].end(line.forms, at):
            return People((SELF,), at, end)
        word = line.text(at)
        first = self._words["one of"].end(line.forms, at) or at
        owned = line.text(first) in _POSSESSIVES
        if relative := self._relative(line, first + (owned or line.text(first) in ("the", "a"))):
            holder, end = relative
            return People((LISTENER if line.text(first) == "your" else holder,), at, end)
        if owned and (end := self._words["pets"].end(line.forms, first + 1)):
            holder = LISTENER if line.text(first) == "your" else line.phrase(first + 1, end)
            return People((holder,), at, end)
        if word in _PRONOUNS and (word not in _POSSESSIVES or word == "her"):
            return People((_PRONOUNS[word],), at, at + 1)
        if member := self._member(line, at):
            return member
        if self.is_name(line, at):
            end = at + 1 + (self.is_name(line, at + 1) and line.words[at + 1].capital)
            return People((self.name(line, at, end),), at, end)
        return None

    def _member(self, line: Line, at: int) -> People | None:
        """In "I have two kids, one is vegan", what holds for one is kept for them all."""
        end = self._words["members"].end(line.forms, at)
        if not end or line.text(end) not in ("is", "'s", "has", "can", "does", "who"):
            return None
        groups = filter(None, (self._relative(line, earlier) for earlier in range(at)))
        return next((People((holder,), at, end) for holder, _ in groups), None)

    def people(self, line: Line, at: int) -> People | None:
        """One person or several: "my wife and I"."""
        found = self.person(line, at)
        while (
            found and line.text(found.end) in ("and", "nor") and found.end - at < _LONGEST_SUBJECT
        ):
            more = self.person(line, found.end + 1)
            if not more or line.text(more.end) == "am":
                break
            found = People((*found.holders, *more.holders), at, more.end)
        return found

    def owner(self, line: Line, at: int) -> People | None:
        """Whose something is: "my", "my son's"."""
        person = self.person(line, at)
        if person and line.text(person.end) == "'s":
            return People(person.holders, at, person.end + 1)
        if line.text(at) in _POSSESSIVES:
            return People((_PRONOUNS[line.text(at)],), at, at + 1)
        return None

    def is_name(self, line: Line, at: int) -> bool:
        mention = line.mention_at(at)
        if not mention or mention.concept or line.text(at) in self._words["vague"]:
            return False
        if line.has(self._words["days"], at):
            return False
        token = line.tokens[at]
        if token.ent_type_ in ("GPE", "LOC", "NORP", "DATE") and not line.words[at].capital:
            return False
        return token.is_alpha and (token.pos_ == "PROPN" or token.ent_type_ == "PERSON")

    def is_surely_name(self, line: Line, at: int) -> bool:
        """For "I'm Ana", where "I'm hungry" and "I'm Italian" must not pass."""
        token = line.tokens[at]
        if token.ent_type_ in ("NORP", "LANGUAGE", "GPE") or line.pos(at) in ("ADJ", "VERB"):
            return False
        return self.is_name(line, at) and (line.words[at].capital or token.ent_type_ == "PERSON")

    def name(self, line: Line, start: int, end: int) -> str:
        typed = line.typed(start, end)
        if (
            line.text(end) in ("'s", "will", "would")
            and line.words[end].end == line.words[end - 1].end
        ):
            typed = typed.replace("’", "'").rpartition("'")[0].strip() or typed
        return typed.title() if typed.islower() or typed.isupper() else typed

    def subject(self, line: Line, verb: int) -> Subject:
        """Walks left from a verb, over its auxiliaries and adverbs, to whoever stands there."""
        at, negated, helpers = verb, False, set()
        while True:
            starts = {
                group: start
                for group in ("adverbs", "negations", "helpers")
                if (start := self._words[group].start(line.forms, at)) is not None
            }
            stray_no = line.text(at - 1) == "no" and (at < 2 or "be" not in line.forms[at - 2])
            if not starts or stray_no:
                break
            group = min(starts, key=starts.__getitem__)
            negated |= group == "negations"
            if group != "adverbs":
                helpers |= {line.phrase(starts[group], at), *line.forms[starts[group]]}
            at = starts[group]
        people = self._people_before(line, at)
        start = people.start if people else at
        negated |= line.text(start - 1) == "neither" or line.text(start) in ("neither", "none")
        return Subject(people.holders if people else (), start, negated, frozenset(helpers))

    def parsed_subject(self, line: Line, word: int) -> Subject | None:
        """The parser's view, for words that the walk cannot cross: "I'm, like, allergic"."""
        verb = line.tokens[word]
        if verb.dep_ in ("acomp", "attr"):
            verb = verb.head
        parts = {child.dep_: child for child in verb.children}
        if verb.tag_ not in ("VBP", "VBZ") or "nsubj" not in parts or "aux" in parts:
            return None
        start = parts["nsubj"].left_edge.i - line.tokens.start
        people = self.people(line, start) if 0 <= start < word else None
        subject = parts["nsubj"].i - line.tokens.start
        if line.text(subject) in self._words["premises"]:
            return None
        if people and people.end < subject and line.text(people.end) == "'s":
            return None  # "my son's lunchbox" is not the son
        if not people and 0 <= start < subject < word and line.text(start) in ("my", "our"):
            people = People((line.phrase(start + 1, subject + 1),), start, subject + 1)
        between = range(people.end if people else 0, word)
        if not people or any(line.has(self._words["hedging adverbs"], at) for at in between):
            return None
        negated = any(line.text(at) in ("not", "never") for at in between)
        return Subject(people.holders, start, negated, frozenset([verb.lemma_]) & {"be"})

    def shared_subject(self, line: Line, start: int) -> tuple[str, ...]:
        """The subject before "and" or "but", which the verb at `start` shares."""
        if line.text(start - 1) not in ("and", "but", "or", "so", "yet", "plus", ","):
            return ()
        return self.earlier_subject(line, start)

    def earlier_subject(self, line: Line, end: int) -> tuple[str, ...]:
        for verb in range(end - 1, 0, -1):
            if line.pos(verb) in ("VERB", "AUX") or line.text(verb) in self._words["never things"]:
                subject = self.subject(line, verb)
                if subject.holders:
                    asserted = self.is_asserted(line, subject.start)
                    return subject.holders if asserted else (LISTENER,)
        return ()

    def thinker(self, line: Line, start: int) -> Subject | None:
        """The subject of "I don't think", where the clause at `start` is what is thought."""
        end = self._before_that(line, start)
        verb = self._words["thinking"].start(line.forms, end)
        if verb is None or line.follows(self._words["marveling"], end):
            return None
        subject = self.subject(line, verb)
        doubted = line.has(self._words["disbelieving"], verb)
        return replace(subject, negated=subject.negated != doubted)

    def is_hearsay(self, line: Line, subject: Subject) -> bool:
        """Whether someone else only supposes it of the subject: "people think I'm vegan"."""
        end = self._before_that(line, subject.start)
        verb = self._words["supposing"].start(line.forms, end)
        if verb is None or line.follows(self._words["marveling"], end):
            return False
        if line.follows(self._words["advisers"], verb):
            return False
        thinker = self.subject(line, verb)
        if not thinker.holders:
            return not self.begins(line, thinker.start) and SELF in subject.holders
        return SELF in subject.holders and SELF not in thinker.holders

    def is_asserted(self, line: Line, start: int) -> bool:
        """False for a clause that is asked, supposed, quoted or to be forgotten."""
        doubt = self._words["doubts"].start(line.forms, self._before_that(line, start))
        if doubt is not None:
            return line.follows(self._words["reminders"], doubt + 1)
        before = start - (line.text(start - 1) == "not") - 1
        if before < 0 or line.text(before) not in self._words["auxiliaries"]:
            return True
        asked = line.follows(self._words["question words"], before)
        return not (asked or self.begins(line, before))

    def is_asked(self, line: Line, end: int) -> bool:
        return line.text(line.skip(end, self._words["adverbs"], self._words["trailers"])) == "?"

    def _before_that(self, line: Line, at: int) -> int:
        return line.skip_back(at, self._words["that"])

    def _people_before(self, line: Line, end: int) -> People | None:
        for clause_end in (end, *self._before_aside(line, end)):
            for start in range(max(0, clause_end - _LONGEST_SUBJECT), clause_end):
                # "I live with my sister and I love pizza" has one subject.
                is_object = line.pos(start - 1) in ("VERB", "ADP", "AUX", "DET", "ADJ")
                is_object |= line.text(start - 1) in _POSSESSIVES
                is_object &= not line.follows(self._words["thinking"], start)
                found = (self.person if is_object else self.people)(line, start)
                if found and found.end == clause_end:
                    return found
        return None

    def _before_aside(self, line: Line, end: int) -> list[int]:
        """Where the subject ends in "my son, who is six, can't" and "a friend who is"."""
        if line.text(end - 1) in ("who", "that"):
            return [end - 1 - (line.text(end - 2) == ",")]
        if line.text(end - 2) == "'s" and line.follows(self._words["body"], end):
            return [end - 2]  # "my son's stomach"
        if line.text(end - 1) in (",", ")"):
            opening = range(end - 2, max(0, end - _LONGEST_SUBJECT), -1)
            return [at for at in opening if line.text(at) in (",", "(")][:1]
        return []

    def _relative(self, line: Line, at: int) -> tuple[str, int] | None:
        first = at
        while at - first < _LONGEST_SUBJECT and not line.has(self._words["relatives"], at):
            aged = line.text(at) in ("year", "old", "month") or line.pos(at) in ("ADJ", "NUM")
            if not aged or line.text(first - 1) not in (*_POSSESSIVES, "the", "a"):
                break
            at += 1
        companions = self._words["companions"]
        end = self._words["relatives"].end(line.forms, at) or companions.end(line.forms, at)
        for back in range(at - 1, first - 1, -1):  # "my youngest" and "the little one" have no noun
            if end is None and (found := companions.end(line.forms, back)) and found >= at:
                at, end = back, found
        if end is None:
            aged = line.text(at - 1) == "old" and line.text(at - 2) in ("year", "month")
            if not aged or at == first:
                return None
            pet_end = self._words["pets"].end(line.forms, at)  # "my nine-year-old beagle"
            return (line.phrase(at, pet_end), pet_end) if pet_end else (line.phrase(first, at), at)
        if line.text(end) == "'s" and (
            further := self._words["relatives"].end(line.forms, end + 1)
        ):
            end = further
        visit_end = self._words["visiting"].end(line.forms, end)  # "a friend coming who is vegan"
        if visit_end and line.text(visit_end) == "who":
            return line.phrase(at, end), visit_end
        return line.phrase(at, end), end + self.is_name(line, end)
