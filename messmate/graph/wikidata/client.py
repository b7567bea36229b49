"""Wikidata's Action API, used as its etiquette asks."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from messmate.errors import MessmateError
from messmate.graph.sources import batches
from messmate.graph.wikidata.settings import WikidataSettings

SUBCLASS_OF, INSTANCE_OF = "P279", "P31"
_PAGE = 50  # the most ids, or hits, that one call takes
_LANGUAGES = ("en", "mul")  # `mul` holds the names that are the same in every language
_BUSY_CODES = ("maxlag", "ratelimited", "readonly")
_BUSY_STATUSES = (429, 503)
_ITEM = re.compile(r"Q[1-9]\d*")


class WikidataDown(MessmateError):
    """Nothing can be asked for now. `wait` is how long it wants, if it is only busy."""

    def __init__(self, url: str, cause: str, wait: float | None = None) -> None:
        super().__init__(f"Cannot use Wikidata at {url} ({cause}); try again later.")
        self.wait = wait


class RequestFailed(Exception):
    """The service is up, but did not answer this one request as documented."""


@dataclass(frozen=True, slots=True)
class Hit:
    id: str
    label: str
    description: str
    matched: str  # the label or alias that the search words begin


@dataclass(frozen=True, slots=True)
class Entity:
    id: str
    label: str = ""
    description: str = ""
    aliases: tuple[str, ...] = ()
    claims: tuple[tuple[str, str], ...] = ()  # a property, and the item that it points to

    def targets(self, *properties: str) -> list[str]:
        return [target for prop, target in self.claims if prop in properties]


class WikidataClient:
    """For one thread, which makes one request at a time."""

    def __init__(self, settings: WikidataSettings) -> None:
        self._settings = settings
        self._next_request = 0.0
        self._session = requests.Session()
        self._session.headers["User-Agent"] = (
            f"MessmateBot/{version('messmate')} ({settings.contact.strip()}) "
            f"python-requests/{requests.__version__}"
        )

    def search(self, words: str) -> list[Hit]:
        reply = self._call(
            action="wbsearchentities", search=words, language="en", type="item", limit=20
        )
        return [
            Hit(
                hit["id"],
                hit.get("label", ""),
                hit.get("description", ""),
                hit.get("match", {}).get("text", hit.get("label", "")),
            )
            for hit in reply["search"]
        ]

    def entities(self, ids: Sequence[str]) -> dict[str, Entity]:
        """By the id asked for, which after a redirect is not the entity's. Some may be absent."""
        found: dict[str, Entity] = {}
        for batch in batches(list(dict.fromkeys(ids)), _PAGE):
            found |= self._entities(batch)
        return found

    def subclasses(self, parent: str, limit: int) -> list[str]:
        """The most linked-to first, since those are the ones that people have heard of."""
        ids: list[str] = []
        position: dict[str, Any] | None = {}
        while position is not None and len(ids) < limit:
            reply = self._call(
                action="query",
                list="search",
                srsearch=f"haswbstatement:{SUBCLASS_OF}={parent}",
                srsort="incoming_links_desc",
                srlimit=min(limit - len(ids), _PAGE),
                srprop="",
                **position,
            )
            page = [hit["title"] for hit in reply["query"]["search"]]
            ids += page
            position = reply.get("continue") if page else None
        return [id_ for id_ in ids[:limit] if _ITEM.fullmatch(id_)]

    def _entities(self, ids: Sequence[str]) -> dict[str, Entity]:
        try:
            reply = self._call(
                action="wbgetentities",
                ids="|".join(ids),
                props="info|labels|descriptions|aliases|claims",
                languages="|".join(_LANGUAGES),
            )
        except RequestFailed as error:
            if error.args != ("no-such-entity",):
                raise
            if len(ids) == 1:
                return {}
            half = len(ids) // 2  # one bad id fails the whole call
            return self._entities(ids[:half]) | self._entities(ids[half:])
        records = {
            record.get("redirects", {}).get("from", key): record
            for key, record in reply["entities"].items()
        }
        unanswered, unasked = set(ids) - records.keys(), records.keys() - set(ids)
        if len(unanswered) == len(unasked) == 1:  # a redirect that does not say where from
            records[unanswered.pop()] = records.pop(unasked.pop())
        return {id_: _entity(record) for id_, record in records.items() if "missing" not in record}

    def _call(self, **parameters: Any) -> dict[str, Any]:
        url = self._settings.url
        time.sleep(max(0, self._next_request - time.monotonic()))
        parameters |= {"format": "json", "maxlag": self._settings.maxlag}
        try:
            response = self._session.get(url, params=parameters, timeout=self._settings.timeout)
            if not response.ok:
                wait = _wait(response) if response.status_code in _BUSY_STATUSES else None
                raise WikidataDown(url, f"HTTP {response.status_code}", wait)
            reply = response.json()
        except requests.RequestException as error:
            # Its message holds the address, and so a user's words.
            raise WikidataDown(url, type(error).__name__) from None
        finally:
            self._next_request = time.monotonic() + self._settings.pause
        if "error" not in reply:
            return reply
        if reply["error"]["code"] in _BUSY_CODES:
            raise WikidataDown(url, reply["error"]["code"], _wait(response))
        raise RequestFailed(reply["error"]["code"])


def _wait(response: requests.Response) -> float:
    try:
        return Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return 0


def _entity(record: dict[str, Any]) -> Entity:
    def in_languages(field: str) -> list[Any]:
        values = record.get(field) or {}  # PHP writes an empty mapping as []
        return [values[language] for language in _LANGUAGES if language in values]

    return Entity(
        record["id"],
        next((label["value"] for label in in_languages("labels")), ""),
        next((text["value"] for text in in_languages("descriptions")), ""),
        tuple(dict.fromkeys(a["value"] for aliases in in_languages("aliases") for a in aliases)),
        tuple(dict.fromkeys(_claims(record.get("claims") or {}))),
    )


def _claims(claims: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for prop, statements in claims.items():
        for statement in statements:
            value = statement["mainsnak"].get("datavalue", {}).get("value")
            is_item = isinstance(value, dict) and value.get("entity-type") == "item"
            if is_item and statement.get("rank") != "deprecated":
                yield prop, value.get("id") or f"Q{value['numeric-id']}"
