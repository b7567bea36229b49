"""A web page saved from a browser. Nothing is fetched."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from messmate.dinner.importers.draft import Draft, Drafts
from messmate.dinner.importers.schema_org import NO_SITE, from_node, from_scraper, recipe_nodes
from messmate.errors import MessmateError


def read(path: Path) -> Drafts:
    from bs4 import BeautifulSoup

    # Given bytes, it follows the encoding that the page declares.
    page = BeautifulSoup(path.read_bytes(), "html.parser")
    address = _address(page)
    found = [from_node(node, str(path)) for node in recipe_nodes(_json_blocks(page))]
    found = [draft for draft in found if draft.ingredients]
    if len(found) < 2:
        # A site's own scraper or the microdata may see more than the JSON-LD; take the fullest.
        for site in dict.fromkeys([address or NO_SITE, NO_SITE]):
            found += _scrape(str(page), site, path)
        found = sorted(found, key=lambda draft: -len(draft.ingredients))[:1]
    if not found:
        raise MessmateError(f"{path} has no recipe markup; copy the recipe into a Markdown file.")
    for draft in found:
        draft.source = draft.source or address
        yield draft


def _address(page: Any) -> str:
    tag = page.find("link", rel="canonical") or page.find("meta", property="og:url")
    return str(tag.get("href") or tag.get("content") or "") if tag else ""


def _json_blocks(page: Any) -> list[Any]:
    blocks = []
    for script in page.find_all("script", type="application/ld+json"):
        with suppress(ValueError):  # a broken block is usually some other plug-in's
            blocks.append(json.loads(script.string or "", strict=False))
    return blocks


def _scrape(html: str, site: str, path: Path) -> list[Draft]:
    from recipe_scrapers import scrape_html

    try:
        scraper = scrape_html(html, site, supported_only=False)
    except Exception:  # a site's scraper raises whatever it ran into on a page that it can't read
        return []
    return [from_scraper(scraper, str(path))]
