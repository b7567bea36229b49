"""Reads the marked messages of datasets/stances, and varies them for training."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from messmate.errors import MessmateError
from messmate.files import read_text
from messmate.knowledge.concepts import Ontology
from messmate.language import names
from messmate.language.tagger import HOLDERS, STANCES, Span

_MARK = re.compile(r"\[([^\[\]|]+)(?:\|(\w+)(?: (\w+))?)?\]")
_MAY_STATE = re.compile(
    r"\b(?:lik|lov|luv|fav|enjoy|hat(?:e|ing)|dislik|prefer|ador|passion|hobb|obsess|addict|allerg|"
    r"intoler|into\b|fan\b|fun\b|best|worst|person\b|stand\b|mine\b|gross|yum|delici|weakness|"
    r"(?:am|m|be\w*|went|an?) (?:veg|pesc|kosher|halal|gluten)|"
    r"(?:t|never) (?:eat|drink|have|care))",
    re.IGNORECASE,
)
_LONGEST_TURN = 35  # words
_SWAPPED, _CARELESS = 0.6, 0.25


@dataclass(frozen=True)
class Piece:
    text: str
    stance: str | None = None  # None for the words between marks
    holder: str = "self"


Example = tuple[Piece, ...]


def read_examples(folder: Path) -> list[Example]:
    examples = []
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(read_text(path).splitlines(), 1):
            example = tuple(_pieces(line.strip()))
            if not all(map(_is_sound, example)):
                raise MessmateError(f"{path}, line {number}: correct the mark; see its README.")
            examples += [example] if example else []
    if not examples:
        raise MessmateError(f"{folder} has no examples; give a folder of marked .txt files.")
    return examples


def ordinary_talk(dialogues: Iterable[Sequence[str]], ontology: Ontology) -> list[Example]:
    """Turns that name a concept and have no word of taste or diet, as examples of no stance."""
    turns = dict.fromkeys(turn for dialogue in dialogues for turn in dialogue)
    examples = []
    for turn in turns:
        if len(turn.split()) <= _LONGEST_TURN and not _MAY_STATE.search(turn):
            words = re.split(r"(\w+)", turn)
            pieces = tuple(Piece(w, "none" if names.find(ontology, w) else None) for w in words)
            examples += [pieces] if any(piece.stance for piece in pieces) else []
    return examples


def spans(example: Example) -> Iterator[tuple[Span, Piece]]:
    start = 0
    for piece in example:
        if piece.stance:
            yield (start, start + len(piece.text)), piece
        start += len(piece.text)


class Varier:
    """Swaps the foods, or the model would learn that peanuts are allergies and pizza is liked."""

    def __init__(self, examples: Sequence[Example], ontology: Ontology, seed: int) -> None:
        self._random = random.Random(seed)
        marked = {piece.text.lower() for example in examples for piece in example if piece.stance}
        found = ((words, names.find(ontology, words)) for words in sorted(marked))
        self._foods = [w for w, one in found if one and ontology.is_a(one.name, "food", "drink")]
        self._is_food = set(self._foods).__contains__

    def vary(self, example: Example) -> Example:
        swaps: dict[str, str] = {}
        swapping, careless = (self._random.random() < share for share in (_SWAPPED, _CARELESS))
        varied = []
        for piece in example:
            text = piece.text
            if swapping and piece.stance and self._is_food(text.lower()):
                text = swaps.setdefault(text.lower(), self._random.choice(self._foods))
            varied.append(replace(piece, text=re.sub("['’,.!]", "", text) if careless else text))
        return tuple(varied)


def _pieces(line: str) -> Iterator[Piece]:
    at = 0
    for mark in _MARK.finditer(line):
        yield Piece(line[at : mark.start()])
        yield Piece(mark[1], mark[2] or "none", mark[3] or "self")
        at = mark.end()
    yield from [Piece(line[at:])] if line[at:] else []


def _is_sound(piece: Piece) -> bool:
    if piece.stance is None:
        return not {"[", "]"} & set(piece.text)
    return piece.stance in STANCES and piece.holder in HOLDERS
