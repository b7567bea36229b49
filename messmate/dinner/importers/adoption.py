"""Turns a draft into a recipe that the bot can judge."""

import hashlib
import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

from messmate.dinner.importers.courses import Courses
from messmate.dinner.importers.cues import load_cues
from messmate.dinner.importers.draft import Draft, tidy
from messmate.dinner.ingredients import IngredientLine
from messmate.dinner.safety import Safety
from messmate.errors import MessmateError
from messmate.knowledge.concepts import Ontology, fold
from messmate.knowledge.recipes import Recipe, title_id
from messmate.language.names import senses

_CLAUSE_END = re.compile(r"(?<=[.,!?;])\s+")
_LONGEST_PIECE = 500  # characters; the ingredient reader does not read very long lines
_LIKENESS = re.compile(r"\b(resembl\w+|size of|consistency of|texture of|looks? like)\b[^,]*", re.I)


class Adopter:
    def __init__(self, ontology: Ontology, max_line_length: int) -> None:
        self._ontology = ontology
        self._safety = Safety(ontology)
        self._courses = Courses(ontology)
        self._figurative = load_cues("steps").pattern()
        self._max_line_length = max_line_length

    def adopt(self, draft: Draft, file: Path) -> tuple[Recipe, list[IngredientLine]]:
        title, ingredients = tidy(draft.title), _tidied(draft.ingredients)
        if not title_id(title):
            raise MessmateError(f"{draft.where} has no recipe title; give it one.")
        if not ingredients:
            raise MessmateError(f'{draft.where} lists no ingredients; add them as "Ingredients".')
        if max(map(len, (title, *ingredients))) > self._max_line_length:
            raise MessmateError(
                f"{draft.where} has a line of over {self._max_line_length} characters; put each "
                "ingredient on a line of its own."
            )
        lines = list(map(self._safety.reader.read, ingredients))
        dinner = draft.dinner
        recipe = Recipe(
            id=f"{title_id(title)[:80]}-{fingerprint(title, ingredients)[:8]}",
            title=title,
            ingredients=ingredients,
            steps=_tidied(draft.steps),
            minutes=draft.minutes,
            servings=draft.servings,
            tags=self._tags(draft.labels),
            dinner=self._courses.is_dinner(title, draft.labels, lines)
            if dinner is None
            else dinner,
            source=tidy(draft.source),
            unlisted=self._unlisted([*draft.steps, *draft.asides], lines),
            file=str(file.resolve()).encode(errors="backslashreplace").decode(),
        )
        return recipe, lines

    def _tags(self, labels: list[str]) -> tuple[str, ...]:
        """Only cuisines and kinds of dish: a label such as "nut free" must not become "nut"."""
        words = (part for label in labels for part in re.split(r"[,&/]", label))
        named = (sense.name for word in words for sense in senses(self._ontology, word))
        kinds = ("cuisine", "dish", "pasta", "spicy food")
        return tuple(dict.fromkeys(name for name in named if self._ontology.is_a(name, *kinds)))

    def _unlisted(self, prose: list[str], lines: list[IngredientLine]) -> tuple[str, ...]:
        """The foods that only steps and notes name: "Top with peanuts"."""
        held = self._safety.contents_of(lines).certain
        written = f" {' '.join(fold(line.text) for line in lines)} "
        clauses = (part for text in prose for part in _CLAUSE_END.split(text))
        pieces = (piece for text in clauses for piece in textwrap.wrap(text, _LONGEST_PIECE))
        read = (self._safety.reader.read(self._literal(piece)) for piece in pieces)
        named = dict.fromkeys(name for line in read for name in line.concepts)
        return tuple(name for name in named if name not in held and self._is_new(name, written))

    def _literal(self, clause: str) -> str:
        def keep_if_named(found: re.Match[str]) -> str:
            before = re.findall(r"\w+", clause[: found.start()])[-1:]
            is_name = before and senses(self._ontology, f"{before[0]} {found[0]}")  # "soy sauce"
            return found[0] if is_name else ","

        clause = _LIKENESS.sub("", clause)
        return self._figurative.sub(keep_if_named, clause)

    def _is_new(self, name: str, written: str) -> bool:
        concept = self._ontology[name]
        # A dish in the steps is nearly always the one that they make.
        if concept.abstract or self._ontology.is_a(name, "dish", "cuisine"):
            return False
        # "The milk" is the coconut milk that was listed.
        names = map(fold, (concept.label, concept.spoken, *concept.aliases))
        return not any(f" {words}{end} " in written for words in names for end in ("", "s", "es"))


def fingerprint(title: str, ingredients: Iterable[str]) -> str:
    """The same for one recipe however it was laid out, and not for two with one title."""
    lines = [fold(title), *sorted(map(fold, ingredients))]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def _tidied(lines: list[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, lines)))
