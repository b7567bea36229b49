"""Decides whether a mention is the kind of thing that a rule can be about."""

from messmate.errors import MessmateError
from messmate.knowledge.concepts import Concept
from messmate.language.analysis import Line, Mention
from messmate.language.lexicon import Lexicon
from messmate.language.reading import Stance
from messmate.language.spelling import Speller
from messmate.language.things import Thing
from messmate.language.vocabulary import Cue, Vocabulary

_BUILT_IN = ("known", "unknown", "proper name", "place name")
_FOOD_LIKE = 0.4  # cosine
_PLACE_LABELS = frozenset(["GPE", "LOC", "FAC"])
_POINTING = frozenset(["the", "this", "that", "these", "those", "my", "our", "his", "her", "their"])


class Kinds:
    def __init__(self, lexicon: Lexicon, speller: Speller, vocabulary: Vocabulary) -> None:
        self._speller = speller
        self._lexicon = lexicon
        self._words = vocabulary
        for _, rule in (*vocabulary.cues, *vocabulary.facts):
            for kind in rule.only:
                if kind not in _BUILT_IN and kind not in vocabulary.lists and not self.exists(kind):
                    raise MessmateError(
                        f"{vocabulary.folder}: `only` has {kind!r}, which is no concept or list of "
                        "words; add it or correct the spelling."
                    )

    def exists(self, name: str) -> bool:
        return name in self._lexicon.ontology

    def food_sense(self, mention: Mention) -> Concept | None:
        senses = (mention.concept, *mention.senses) if mention.concept else ()
        return next(filter(self._lexicon.is_food, senses), None)

    def is_food(self, mention: Mention) -> bool:
        return bool(self._lexicon.is_food(mention.concept) if mention.concept else mention.parts)

    def may_be_food_or_allergen(self, line: Line, mention: Mention) -> bool:
        """An unknown word may be a rare dish; an ordinary one must have a vector to match."""
        if self.food_sense(mention) or mention.parts or self._is(line, mention, "pets"):
            return True
        head = line.tokens[mention.end - 1]
        if head.tag_ == "VBG" or head.lower_ in self._words["eating"]:  # "she's eating with me"
            return False
        typed = head.vocab[head.lower_]
        near = (typed.similarity(head.vocab[word]) for word in self._words["food words"].texts)
        ordinary = typed.has_vector and self._speller.is_word(head.lower_)
        return not ordinary or max(near) >= _FOOD_LIKE

    def at_risk(self, mention: Mention) -> tuple[Concept, ...]:
        """The foods to avoid for a phrase: in "hemp milk" the milk is only a form."""
        parts = mention.parts
        is_form = mention.lemma.split()[-1] in self._words["forms"]
        return parts[:-1] if is_form and len(parts) > 1 else parts

    def is_vague(self, line: Line, mention: Mention) -> bool:
        """Words like "thing", "lot" and "day" name nothing that is worth keeping."""
        return not mention.concept and mention.lemma in self._words["vague"]

    def is_person(self, line: Line, mention: Mention) -> bool:
        return line.follows(self._words["relatives"], mention.end)

    def is_left_out(self, line: Line, mention: Mention) -> bool:
        start = line.skip_back(mention.start, self._words["determiners"])
        return line.follows(self._words["leaving out"], start)

    def admits(self, line: Line, thing: Thing, cue: Cue, stance: Stance) -> bool:
        mention = thing.mention
        if mention is None or self.is_vague(line, mention) or thing.determiner == "your":
            return False
        if self.is_person(line, mention) and thing.determiner in _POINTING:
            return False
        if mention.lemma.split()[-1] in self._words["remarks"] and not mention.concept:
            return False
        if stance == "avoid" and any(
            mention.lemma in self._words[n] for n in ("meals", "symptoms")
        ):
            return False
        if thing.determiner == "this" and not self.is_food(mention):  # "this song"
            return False
        one_word = mention.end - mention.start == 1
        if thing.determiner == "that" and one_word and mention.lemma in self._words["categories"]:
            return False  # "that movie" is one movie, not movies
        if cue.general and thing.determiner in _POINTING:
            return False
        # A cue for meat must not lose the shellfish of "I don't eat pork or shellfish now".
        return self.belongs(line, mention, cue.only) or (
            stance == "avoid" and self.is_food(mention)
        )

    def belongs(self, line: Line, mention: Mention, kinds: list[str]) -> bool:
        return not kinds or any(self._is(line, mention, kind) for kind in kinds)

    def _is(self, line: Line, mention: Mention, kind: str) -> bool:
        tokens = line.tokens[mention.start : mention.end]
        if kind == "known":
            return bool(mention.concept or mention.parts)
        if kind == "unknown":
            return not mention.concept
        if kind == "proper name":
            proper = tokens[-1].pos_ == "PROPN" or tokens[-1].ent_type_ in _PLACE_LABELS
            return mention.concept.name[0].isupper() if mention.concept else proper
        if kind == "place name":
            places = (s for s in mention.senses if self._lexicon.ontology.is_a(s.name, "place"))
            named = any(place.name[0].isupper() for place in places)
            return named or tokens[-1].ent_type_ in _PLACE_LABELS
        if kind in self._words.lists:
            eaten = mention.end - mention.start > 1 and mention.concept and self.is_food(mention)
            return line.follows(self._words[kind], mention.end) and not eaten  # "hot dog"
        concepts = (*mention.senses, *mention.parts)
        return any(self._lexicon.ontology.is_a(concept.name, kind) for concept in concepts)
