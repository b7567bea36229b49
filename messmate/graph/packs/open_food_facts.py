"""Reads the Open Food Facts ingredient taxonomy, with or without synonyms."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

import pydantic
import requests

from messmate.errors import MessmateError
from messmate.graph.packs.pack import Entry, Pack, PackSettings
from messmate.knowledge.concepts import fold

NAME = "open-food-facts"
CREDIT = "Open Food Facts contributors, Open Database License 1.0 (https://openfoodfacts.org)"
_TIMEOUT_SECONDS = 60
_LONGEST_NAME = 100


class _Ingredient(pydantic.BaseModel):
    name: dict[str, str | None] = {}  # by language
    synonyms: dict[str, list[str | None] | None] = {}
    parents: list[str] = []
    e_number: Any = None


def read(path: Path | None) -> Pack:
    """The file at `path`, gzipped or not, or else today's download."""
    url = PackSettings.load().open_food_facts_url
    try:
        content = path.read_bytes() if path else _download(url)
        taxonomy = json.loads(gzip.decompress(content) if content[:2] == b"\x1f\x8b" else content)
        ingredients = pydantic.parse_obj_as(dict[str, _Ingredient], taxonomy)
    except (ValueError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise _not_a_taxonomy(path or url, url) from error
    except OSError as error:
        raise MessmateError(f"Cannot read {path}: {error.strerror}.") from error
    named = {id_ for id_, ingredient in ingredients.items() if _names(ingredient)}
    if not named:
        raise _not_a_taxonomy(path or url, url)
    entries = {
        id_: Entry(
            id_,
            _names(ingredients[id_]),
            _named_parents(id_, ingredients, named),
            food=True,
            abstract=bool(ingredients[id_].e_number),
        )
        for id_ in sorted(named)
    }
    return Pack(NAME, CREDIT, entries, all_food=True)


def _download(url: str) -> bytes:
    try:
        response = requests.get(url, timeout=_TIMEOUT_SECONDS, headers={"User-Agent": "Messmate"})
        response.raise_for_status()
    except requests.RequestException as error:
        cause = "no connection" if error.response is None else f"HTTP {error.response.status_code}"
        raise MessmateError(
            f"Cannot download {url} ({cause}); try again, or fetch it yourself and give its path."
        ) from error
    return response.content


def _not_a_taxonomy(where: object, url: str) -> MessmateError:
    return MessmateError(f"{where} is not a whole Open Food Facts taxonomy; get it from {url}.")


def _names(ingredient: _Ingredient) -> tuple[str, ...]:
    written = [ingredient.name.get("en"), *(ingredient.synonyms.get("en") or ())]
    names = [_uncapitalised(name) for name in written if name] if written[0] else []
    return tuple(dict.fromkeys(n for n in names if fold(n) and len(n) <= _LONGEST_NAME))


def _uncapitalised(name: str) -> str:
    """Some releases start every name with a capital. "E330" and "DHA" keep theirs."""
    name = name.strip()
    return name[0].lower() + name[1:] if name[1:2].islower() else name


def _named_parents(
    id_: str, ingredients: dict[str, _Ingredient], named: set[str]
) -> tuple[str, ...]:
    """Passes through parents that have no English name."""
    found, seen, waiting = [], {id_}, list(ingredients[id_].parents)
    while waiting:
        parent = waiting.pop(0)
        if parent in named and parent not in seen:
            found.append(parent)
        elif parent in ingredients and parent not in seen:
            waiting += ingredients[parent].parents
        seen.add(parent)
    return tuple(found)
