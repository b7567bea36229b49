"""Ties a mention to the concept that it means, if it really is one."""

from typing import Any

from messmate.knowledge.concepts import Concept, fold
from messmate.language.analysis import Line, Mention
from messmate.language.lexicon import Lexicon
from messmate.language.spelling import Speller
from messmate.language.vocabulary import Vocabulary

_NAME_LIKE = 0.5  # cosine


class Linker:
    def __init__(self, lexicon: Lexicon, speller: Speller, vocabulary: Vocabulary) -> None:
        self.is_word = speller.is_word
        self._lexicon = lexicon
        self._ontology = lexicon.ontology
        self._words = vocabulary

    def link_all(self, lines: list[Line]) -> None:
        for line in lines:
            for mention in line.mentions:
                self._find_senses(line, mention)
        for line in lines:
            for mention in line.mentions:
                self._choose(line, mention, lines)

    def link(self, line: Line, mention: Mention) -> Mention:
        self._find_senses(line, mention)
        self._choose(line, mention, [line])
        return mention

    def link_activity(self, line: Line, verb: int, end: int) -> Mention:
        """Activities go by their -ing form, so that "to swim" is swimming."""
        word = line.text(verb)
        guesses = [word] if word.endswith("ing") and line.tag(verb) != "VB" else _gerunds(word)
        gerund = next(filter(self.is_word, guesses), guesses[-1])
        lemma = f"{gerund} {line.phrase(verb + 1, end)}".strip()
        known = self._lexicon.names(lemma) or self._lexicon.names(line.phrase(verb, end))
        senses = tuple(sense for sense in known if not self._lexicon.is_food(sense))
        personal = any(t.tag_ in ("PRP$", "NNP") for t in line.tokens[verb + 1 : end])
        return Mention(verb, end, lemma, next(iter(senses), None), senses, personal=personal)

    def _find_senses(self, line: Line, mention: Mention) -> None:
        start, end = mention.start, mention.end
        while start < end - 1 and not self._lexicon.senses(line, start, end):
            if not line.has(self._words["empty modifiers"], start):
                break
            start += 1
        mention.lemma = _lemma(line, start, end).removeprefix("the ")
        mention.senses = self._lexicon.senses(line, start, end) or self._core(line, start, end)
        if not mention.senses:
            mention.parts = self._parts(line, start, end)
            mention.personal = self._is_personal(line, mention)
        elif not self._lexicon.senses(line, start, end):
            mention.narrowed = line.has(self._words["narrowing modifiers"], start)

    def _core(self, line: Line, start: int, end: int) -> tuple[Concept, ...]:
        """The concept that a longer phrase still is: "grilled salmon fillets", "cashew nuts"."""
        if any(line.has(self._words["substitutes"], at) for at in range(start, end)):
            return ()
        names = self._lexicon.scan(line, start, end)
        if end - start > 1 and line.has(self._words["portions"], end - 1):
            inner = self._lexicon.senses(line, start, end - 1) or self._core(line, start, end - 1)
            if foods := tuple(filter(self._lexicon.is_food, inner)):
                return foods
        if not names or names[-1].end != end:
            return ()
        head = names[-1]
        if len(names) > 1 and names[-2].end == head.start:
            kinds = [sense.name for sense in head.senses]
            if special := [s for s in names[-2].senses if self._ontology.is_a(s.name, *kinds)]:
                return tuple(special)
        described = all(self._describes(line, at) for at in range(start, head.start))
        foods = tuple(s for s in head.senses if self._lexicon.is_food(s) and not s.abstract)
        return foods if described and self._lexicon.is_food(head.senses[0]) else ()

    def _describes(self, line: Line, at: int) -> bool:
        if line.has(self._words["preparations"], at):
            return True
        if line.has(self._words["narrowing modifiers"], at):
            return True
        return line.pos(at) in ("ADJ", "ADV", "NUM") or line.tag(at) in ("VBN", "VBD")

    def _parts(self, line: Line, start: int, end: int) -> tuple[Concept, ...]:
        tokens = line.tokens[start:end]
        if all(token.is_title and token.ent_type_ for token in tokens):  # "Taco Bell"
            return ()
        parts = []
        for name in self._lexicon.scan(line, start, end):
            part = Mention(name.start, name.end, senses=name.senses)
            self._choose(line, part, [line])
            if (
                part.concept
                and self._lexicon.is_food(part.concept)
                and line.text(name.end) != "free"
            ):
                parts.append(part.concept)
        return tuple(part for part in parts if part.name not in ("food", "drink", "dish"))

    def _is_personal(self, line: Line, mention: Mention) -> bool:
        tokens = line.tokens[mention.start : mention.end]
        before = line.skip_back(mention.start, self._words["numbers"])
        return (
            any(token.ent_type_ == "PERSON" or token.like_num for token in tokens)
            or any(token.is_title and token.i > 0 and not token.has_vector for token in tokens)
            or any(not token.is_alpha for token in tokens)
            or line.tag(before - 1) in ("PRP$", "POS")
            or "@" in (line.text(mention.start - 1), line.text(mention.end))
            or line.has(self._words["relatives"], mention.end - 1)
            or any(map(self._is_name_like, tokens))
        )

    def _is_name_like(self, token: Any) -> bool:
        word, names = token.vocab[token.lower_], self._words["first names"].texts
        if not word.has_vector or (token.pos_ != "PROPN" and self.is_word(token.lower_)):
            return False
        return any(word.similarity(token.vocab[name]) > _NAME_LIKE for name in names)

    def _choose(self, line: Line, mention: Mention, lines: list[Line]) -> None:
        if len(mention.senses) < 2:
            mention.concept = next(iter(mention.senses), None)
            return
        # `max` keeps the first of equals, which is the commonest sense.
        mention.concept = max(
            mention.senses, key=lambda sense: self._support(sense, line, mention, lines)
        )

    def _support(self, sense: Concept, line: Line, mention: Mention, lines: list[Line]) -> float:
        """How strongly the message points to `sense`; the nearer a cue, the more it counts."""
        cues = {fold(cue) for cue in sense.cues}
        if self._lexicon.is_food(sense):
            cues |= self._words["eating"].texts
        support = 0.0
        for other in lines:
            for at, token in enumerate(other.tokens):
                if other is line and mention.start <= at < mention.end:
                    continue
                said = {*other.forms[at], token.lemma_.lower(), other.phrase(at, at + 2)}
                if not cues.isdisjoint(said):
                    support += 1 + 2 / max(1, abs(at - mention.start)) if other is line else 0.75
        for neighbour in line.mentions:
            if neighbour is not mention and len(neighbour.senses) == 1:
                support += 0.5 * self._akin(sense, neighbour.senses[0])
        support -= 0.25 * _lacks_article(sense, line, mention)
        capital = line.words[mention.start].capital and mention.start > 0
        return support + 0.9 * (capital and sense.name[0].isupper())

    def _akin(self, one: Concept, other: Concept) -> bool:
        if self._lexicon.is_food(one) or self._lexicon.is_food(other):
            return self._lexicon.is_food(one) and self._lexicon.is_food(other)
        return self._ontology.is_a(one.name, *other.parents)


def _lacks_article(sense: Concept, line: Line, mention: Mention) -> bool:
    """A class that is counted needs one: "this country" is a place, "I love country" is not."""
    counted = sense.abstract and sense.spoken != sense.label
    singular = line.phrase(mention.start, mention.end) == sense.label
    bare = line.pos(mention.start - 1) != "DET" and "$" not in line.tag(mention.start - 1)
    return counted and singular and bare


def _lemma(line: Line, start: int, end: int) -> str:
    head = line.tokens[end - 1]
    last = head.lemma_.lower() if head.tag_ == "NNS" else line.text(end - 1)
    return f"{line.phrase(start, end - 1)} {last}".strip()


def _gerunds(verb: str) -> list[str]:
    if verb in ("be", "see", "dye"):
        return [f"{verb}ing"]
    if verb.endswith("e"):
        return [f"{verb[:-1]}ing", f"{verb[:-2]}ying", f"{verb}ing"]
    doubled = [f"{verb}{verb[-1]}ing"] if len(verb) <= 4 else []
    return [*doubled, f"{verb}ing"]
