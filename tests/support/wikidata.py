"""A local stand-in for Wikidata's Action API, with made-up entities in the real shapes.

It enforces what the service documents: a User-Agent with a contact, at most 50 ids a call, and
errors that come with HTTP 200.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

CONTACT = "cook@example.org"
MAXLAG = {"error": {"code": "maxlag", "info": "Waiting for a database: 7 seconds lagged"}}
_SEARCH_PAGE = 7  # a server may send fewer results than were asked for


class Wikidata:
    def __init__(self):
        self.entities = {}
        self.redirects = {}
        self.requests = []
        self.next_replies = []  # (status, headers, body), sent before any real answer
        self.before_reply = lambda parameters: None
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.wikidata = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/w/api.php"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    @property
    def environment(self):
        """What points Messmate at this server."""
        values = {"URL": self.url, "CONTACT": CONTACT, "PAUSE": "0", "RETRY_SECONDS": "0.01"}
        return {f"MESSMATE_WIKIDATA_{name}": value for name, value in values.items()}

    def add(self, label, description="", aliases=(), language="en", **claims):
        """Returns the new item's id. Claims are lists of ids by property: P279=[bread]."""
        id_ = f"Q{900_000_001 + len(self.entities)}"
        self.entities[id_] = {
            "type": "item",
            "id": id_,
            "labels": {language: {"language": language, "value": label}},
            "descriptions": {"en": {"language": "en", "value": description}} if description else [],
            "aliases": {language: [{"language": language, "value": a} for a in aliases]},
            "claims": {},
        }
        self.claim(id_, **claims)
        return id_

    def claim(self, id_, rank="normal", **claims):
        for prop, targets in claims.items():
            for target in targets:
                value = {"entity-type": "item", "numeric-id": int(target[1:]), "id": target}
                datavalue = {"value": value, "type": "wikibase-entityid"}
                snak = {"snaktype": "value", "property": prop, "datavalue": datavalue}
                statement = {"mainsnak": snak, "type": "statement", "rank": rank}
                self.entities[id_]["claims"].setdefault(prop, []).append(statement)

    def replay(self, path):
        """The next request gets this recorded reply."""
        self.next_replies.append((200, {}, json.loads(path.read_text())))

    def searches(self):
        return [request["search"] for request in self.requests if "search" in request]

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def answer(self, parameters, agent):
        if "@" not in agent and "http" not in agent:
            return 403, {}, "Please set a user-agent and respect our robot policy."
        self.requests.append(parameters)
        self.before_reply(parameters)
        if self.next_replies:
            return self.next_replies.pop(0)
        return 200, {}, getattr(self, f"_{parameters['action']}")(parameters)

    def _wbsearchentities(self, parameters):
        hits = []
        for id_, entity in self.entities.items():
            label = next(iter(entity["labels"].values()))["value"]
            aliases = [a["value"] for each in entity["aliases"].values() for a in each]
            typed = parameters["search"].lower()
            if text := next((t for t in (label, *aliases) if t.lower().startswith(typed)), None):
                match = {"type": "label" if text == label else "alias", "text": text}
                hits.append({"id": id_, "label": label, "match": match})
                if entity["descriptions"]:
                    hits[-1]["description"] = entity["descriptions"]["en"]["value"]
        return {"search": hits[: int(parameters.get("limit", 7))], "success": 1}

    def _wbgetentities(self, parameters):
        ids, languages = parameters["ids"].split("|"), parameters["languages"].split("|")
        if len(ids) > 50:
            return {"error": {"code": "toomanyvalues", "info": "The limit is 50."}}
        if "Q0" in ids:
            return {"error": {"code": "no-such-entity", "info": "Invalid id: Q0"}}
        found = {}
        for id_ in ids:
            entity = dict(self.entities.get(self.redirects.get(id_, id_), {}))
            for field in entity.keys() & {"labels", "aliases"}:
                entity[field] = {k: v for k, v in entity[field].items() if k in languages}
            if id_ in self.redirects:
                entity["redirects"] = {"from": id_, "to": self.redirects[id_]}
            found[id_] = entity or {"id": id_, "missing": ""}
        return {"entities": found, "success": 1}

    def _query(self, parameters):
        prop, parent = parameters["srsearch"].removeprefix("haswbstatement:").split("=")
        ids = [
            id_
            for id_, entity in self.entities.items()
            for statement in entity["claims"].get(prop, ())
            if statement["mainsnak"]["datavalue"]["value"]["id"] == parent
        ]
        start = int(parameters.get("sroffset", 0))
        end = start + min(int(parameters["srlimit"]), _SEARCH_PAGE)
        reply = {"query": {"search": [{"ns": 0, "title": id_} for id_ in ids[start:end]]}}
        return reply | ({"continue": {"sroffset": end, "continue": "-||"}} if ids[end:] else {})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parameters = dict(parse_qsl(urlsplit(self.path).query))
        status, headers, body = self.server.wikidata.answer(parameters, self.headers["User-Agent"])
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def wikidata(monkeypatch):
    """Empty, and named in the environment."""
    server = Wikidata()
    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    yield server
    server.close()
