"""Who may ask the page's routes, and for what. The bot is a parrot; the store is real."""

from contextlib import contextmanager
from datetime import datetime, timezone

import pytest
import requests

from components.channels.web import WebChannel
from messmate.graph.profile import Evidence, KeptDiet, Taste
from messmate.graph.store import open_store
from tests.support.parrot import hosting
from tests.support.servers import free_port

TOKEN = "made-up-server-token"


class Browser(requests.Session):
    def __init__(self, url):
        super().__init__()
        self.url = url

    def ask(self, route, headers=None, **body):
        return self.post(f"{self.url}/webhooks/web/{route}", json=body, headers=headers)


@contextmanager
def site():
    port = free_port()
    with hosting(WebChannel(), port) as parrot:
        parrot.url = f"http://127.0.0.1:{port}"
        yield parrot


@pytest.fixture
def parrot():
    with site() as bot:
        yield bot


@pytest.fixture
def ana(parrot):
    browser = Browser(parrot.url)
    browser.ask("visit")
    browser.user = parrot.heard[-1][0]
    said = Evidence("as typed", datetime.now(timezone.utc))
    with open_store().editing(browser.user) as profile:
        for concept, stance in (("taco", "like"), ("peanut", "avoid")):
            profile.tastes["self", concept] = Taste(concept, stance, concept, said)
        profile.diets["sister", "vegan"] = KeptDiet("vegan", said, "sister")
    return browser


def shown(reply):
    return {one["key"][1]: one["stance"] for one in reply.json()["profile"]["entries"]}


def test_the_page_is_at_the_root_under_a_strict_policy(parrot):
    page = requests.get(parrot.url)
    assert "<title>Messmate</title>" in page.text
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert requests.get(f"{parrot.url}/webhooks/web/page/..%2Fweb.py").status_code == 404


def test_the_user_is_only_a_hash_of_a_cookie_that_scripts_cannot_read(parrot, ana):
    [cookie] = ana.cookies
    assert cookie.has_nonstandard_attr("HttpOnly")
    assert cookie.get_nonstandard_attr("SameSite") == "Strict"
    assert ana.user.startswith("web:")
    assert cookie.value not in ana.user
    assert parrot.texts() == ["/session_start", "/greet"]


def test_a_browser_sees_and_edits_only_its_own_profile(parrot, ana):
    ben, claims = Browser(parrot.url), {"sender": ana.user, "user": ana.user}
    stored = {"Cookie": f"messmate={ana.user.removeprefix('web:')}"}
    assert ben.ask("message", stored, message="hi").status_code == 403
    assert shown(ben.ask("visit", stored, **claims)) == {}
    removal = {"table": "tastes", "key": ["self", "taco"], "to": "removed"}
    assert ben.ask("edit", **removal, **claims).status_code == 404
    assert shown(ana.ask("visit")) == {"taco": "like", "peanut": "avoid", "vegan": "diet"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Content-Type": "text/plain"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"Host": "localhost.rebound.example", "Sec-Fetch-Site": "same-origin"},
        {"X-Forwarded-For": "203.0.113.9"},
    ],
)
def test_another_site_or_a_proxy_is_refused_even_with_the_cookie(parrot, ana, headers):
    cookie = {"Cookie": f"messmate={ana.cookies['messmate']}"}
    assert ana.ask("message", cookie, message="mine").ok
    for route in ("visit", "message", "edit"):
        assert ana.ask(route, {**cookie, **headers}, message="theirs").status_code in (403, 415)
    assert parrot.texts()[2:] == ["mine"]


def test_with_a_token_a_browser_gives_it_once_until_it_changes(monkeypatch):
    monkeypatch.setenv("MESSMATE_SERVER_TOKEN", TOKEN)
    with site() as parrot:
        ana = Browser(parrot.url)
        assert ana.ask("visit").status_code == 401
        assert ana.ask("visit", {"Authorization": "Bearer wrong"}).status_code == 401
        assert not parrot.heard
        assert ana.ask("visit", {"Authorization": f"Bearer {TOKEN}"}).ok
        assert ana.ask("message", {"X-Forwarded-For": "203.0.113.9"}, message="hi").ok
        assert TOKEN not in str(ana.cookies.get_dict())
        borrowed = {"Cookie": f"messmate={'a' * 43}; messmate_pass={ana.cookies['messmate_pass']}"}
        assert Browser(parrot.url).ask("visit", borrowed).status_code == 401
    monkeypatch.setenv("MESSMATE_SERVER_TOKEN", "another")
    with site() as parrot:
        ana.url = parrot.url
        assert ana.ask("message", message="hi").status_code == 401


def test_a_flip_sent_twice_is_one_flip(ana):
    for _ in range(2):
        reply = ana.ask("edit", table="tastes", key=["self", "taco"], to="dislike")
        assert shown(reply)["taco"] == "dislike"
    assert open_store().profile(ana.user).tastes["self", "taco"].evidence.words != "as typed"


@pytest.mark.parametrize(
    "limit",
    [
        {"table": "tastes", "key": ["self", "peanut"]},
        {"table": "diets", "key": ["sister", "vegan"]},
    ],
)
def test_a_limit_is_never_flipped_and_goes_only_when_confirmed(ana, limit):
    assert ana.ask("edit", **limit, to="like", confirmed=True).status_code == 409
    assert ana.ask("edit", **limit, to="removed").status_code == 409
    assert ana.ask("edit", **limit, to="removed", confirmed="no").status_code == 400
    assert limit["key"][1] in shown(ana.ask("visit"))
    assert limit["key"][1] not in shown(ana.ask("edit", **limit, to="removed", confirmed=True))


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("message", {}, 400, "message"),
        ("message", {"message": 7}, 400, "message"),
        ("message", {"message": "a" * 4001}, 413, "4,000"),
        ("edit", {"table": "notes", "key": ["a", "b"], "to": "removed"}, 400, "table"),
        ("edit", {"table": "tastes", "key": "taco", "to": "removed"}, 400, "key"),
        ("edit", {"table": "tastes", "key": ["self", "taco"], "to": "avoid"}, 400, "to"),
    ],
)
def test_bad_input_is_named(ana, route, body, status, cause):
    reply = ana.ask(route, **body)
    assert (reply.status_code, cause in reply.json()["error"]) == (status, True)
