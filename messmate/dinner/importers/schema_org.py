"""schema.org Recipe blocks in JSON-LD. recipe-scrapers knows the many ways that sites fill them."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from messmate.dinner.importers.draft import Draft, read_minutes, read_servings, texts

NO_SITE = "https://recipe.invalid/"  # recipe-scrapers wants an address, but never visits it


def recipe_nodes(data: Any) -> Iterator[dict[str, Any]]:
    """Every Recipe in a JSON value: alone, in a list, in a @graph or as a page's main entity."""
    if isinstance(data, dict):
        if any(re.search(r"(^|[/:])recipe$", kind, re.I) for kind in texts(data.get("@type"))):
            yield data
            return
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from recipe_nodes(item)


def is_link(node: dict[str, Any]) -> bool:
    """Sites also mark up the recipes that they merely point to."""
    return not node.keys() & {"recipeIngredient", "ingredients", "recipeInstructions"}


def from_node(node: dict[str, Any], where: str) -> Draft:
    from recipe_scrapers import scrape_html

    lines = texts(node.get("recipeIngredient") or node.get("ingredients"))
    block = {
        **node,
        "@context": "https://schema.org",
        "@type": "Recipe",
        "name": " ".join(texts(node.get("name") or node.get("headline"))[:1]),
        "recipeIngredient": [piece for line in lines for piece in _unmarked(line)],
    }
    script = json.dumps(block).replace("<", "\\u003c")
    page = f'<html><script type="application/ld+json">{script}</script></html>'
    draft = from_scraper(scrape_html(page, NO_SITE, supported_only=False), where)
    draft.steps = draft.steps or texts(node.get("recipeInstructions"))
    draft.source = " ".join(texts(node.get("url"))[:1])
    return draft


def from_scraper(scraper: Any, where: str) -> Draft:
    return Draft(
        where,
        " ".join(_ask(scraper.title)),
        _ask(scraper.ingredients),
        _ask(scraper.instructions),
        labels=_ask(scraper.category) + _ask(scraper.cuisine),
        minutes=read_minutes(" ".join(_ask(scraper.total_time))),
        servings=read_servings(" ".join(_ask(scraper.yields))),
    )


def _unmarked(line: str) -> list[str]:
    """The scraper deletes all from a < to a >, which would glue or swallow foods."""
    line = re.sub(r"(<|&lt;)(?![a-zA-Z/])", "under ", line)
    return re.split(r"<br\s*/?>|</(?:li|p)>", line, flags=re.I)


def _ask(field: Callable[[], Any]) -> list[str]:
    try:
        return texts(field())
    except Exception:  # a scraper raises whatever its parsing ran into when a page lacks a field
        return []
