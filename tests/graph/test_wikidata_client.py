import json
from datetime import datetime, timedelta, timezone
from email.utils import format_datetime

import pytest

from messmate.graph.wikidata.choice import choose, domains_said
from messmate.graph.wikidata.client import Hit, WikidataClient, WikidataDown
from messmate.graph.wikidata.settings import WikidataSettings
from tests.graph.samples import ONTOLOGY
from tests.support.wikidata import MAXLAG


@pytest.fixture
def client(wikidata):
    return WikidataClient(WikidataSettings.load())


@pytest.fixture
def replay(wikidata, shared_data):
    return lambda name: wikidata.replay(shared_data / "wikidata" / f"{name}.json")


def test_it_asks_for_fifty_at_a_time_with_maxlag(client, wikidata):
    ids = [wikidata.add(f"loaf {n}") for n in range(120)]
    assert list(client.entities(ids)) == ids
    assert [request["ids"].count("Q") for request in wikidata.requests] == [50, 50, 20]
    assert {request["maxlag"] for request in wikidata.requests} == {"5"}


def test_a_missing_or_invalid_id_costs_only_itself(client, wikidata):
    rye, oat = wikidata.add("rye"), wikidata.add("oat")
    assert list(client.entities([rye, "Q0", "Q7", oat])) == [rye, oat]


def test_a_label_may_be_for_all_languages_and_a_claim_deprecated(client, wikidata):
    brand = wikidata.add("Zorbix", aliases=["ZBX"], language="mul", P31=["Q11"])
    wikidata.claim(brand, rank="deprecated", P31=["Q12"])
    entity = client.entities([brand])[brand]
    assert (entity.label, entity.aliases, entity.targets("P31")) == ("Zorbix", ("ZBX",), ["Q11"])


def test_a_list_is_continued_up_to_its_limit(client, wikidata):
    ids = [wikidata.add(f"loaf {n}", P279=["Q11"]) for n in range(30)]
    assert client.subclasses("Q11", 17) == ids[:17]
    assert client.subclasses("Q11", 99) == ids


@pytest.mark.parametrize(
    ("reply", "wait"),
    [
        ((200, {"Retry-After": "7"}, MAXLAG), 7),
        ((429, {"Retry-After": "90"}, "slow down"), 90),
        ((429, {"Retry-After": "soon"}, ""), 0),
        ((500, {}, ""), None),
        ((200, {}, "<html>Sign in to this network</html>"), None),
    ],
)
def test_trouble_says_how_long_to_wait_and_quotes_no_words(client, wikidata, reply, wait):
    wikidata.next_replies.append(reply)
    with pytest.raises(WikidataDown) as caught:
        client.search("zorblat")
    assert caught.value.wait == wait
    assert "zorblat" not in str(caught.value)


def test_retry_after_may_be_a_date(client, wikidata):
    then = format_datetime(datetime.now(timezone.utc) + timedelta(hours=1), usegmt=True)
    wikidata.next_replies.append((429, {"Retry-After": then}, ""))
    with pytest.raises(WikidataDown) as caught:
        client.search("rye")
    assert caught.value.wait == pytest.approx(3600, abs=300)


@pytest.mark.parametrize(
    ("name", "asked", "found"),
    [
        ("wbgetentities-Q6-Q42-P31", "Q42", ("Q42", "Douglas Adams")),
        ("wbgetentities-Q32063953", "Q32063953", ("Q1040", "Karlsruhe")),
        ("Q16231742", "Q16231742", ("Q3571994", "Kangnam")),
        ("Q1299", "Q1299", ("Q1299", "The Beatles")),
    ],
)
def test_recorded_entities_and_redirects(client, replay, name, asked, found):
    replay(name)
    entity = client.entities([asked])[asked]
    assert (entity.id, entity.label) == found
    assert entity.targets("P31")


@pytest.mark.parametrize(
    "name", ["wbgetentities-1234567890-missing", "wbgetentities-bogus", "error"]
)
def test_recorded_missing_entities(client, replay, name):
    replay(name)
    assert client.entities(["Q6"]) == {}


@pytest.mark.parametrize("name", ["error-maxlag", "error-maxlag-full"])
def test_recorded_lag(client, replay, name):
    replay(name)
    with pytest.raises(WikidataDown, match="maxlag"):
        client.search("rye")


def test_recorded_searches(client, replay, wikidata, shared_data):
    replay("wbsearchentities-abc")
    replay("wbsearchentities-empty")
    assert choose("ABC", client.search("ABC"), set(), (), ONTOLOGY).id == "Q169889"
    assert client.search("nothing") == []
    recording = json.loads((shared_data / "wikidata/exchange_search_Los_Angeles.json").read_text())
    wikidata.next_replies += [(200, {}, recording[0]["body"])] * 2
    assert len(client.subclasses("Q11", 12)) == 12
    assert wikidata.requests[-1]["sroffset"] == "10"


HITS = [
    Hit("surname", "Kugel", "family name", "Kugel"),
    Hit("page", "Kugel", "Wikimedia disambiguation page", "Kugel"),
    Hit("film", "Kugel", "2019 comedy film about food and a cook", "Kugel"),
    Hit("firm", "Kugel", "German food company", "Kugel"),
    Hit("town", "Kugel", "village in Turkey", "Kugel"),
    Hit("longer", "kugelhopf", "yeast bread", "kugelhopf"),
    Hit("dish", "kugel", "baked noodle dish from Central Europe", "kugel"),
    Hit("band", "The Kugels", "Canadian jazz band", "The Kugels"),
]


@pytest.mark.parametrize(
    ("message", "words", "others", "meant"),
    [
        ("we ate Kugel", "Kugel", [], "dish"),
        ("I love Kugel with salmon", "Kugel", ["salmon"], "dish"),
        ("I love kugel", "kugel", [], "dish"),
        ("we watched kugel over salmon", "kugel", ["salmon"], "film"),
        ("I visited Kugel", "Kugel", [], "town"),
        ("I listen to Kugels", "Kugels", [], "band"),
        ("I read Kugel", "Kugel", [], None),
    ],
)
def test_the_context_chooses_the_hit(message, words, others, meant):
    hit = choose(words, HITS, domains_said(message, others, ONTOLOGY), (), ONTOLOGY)
    assert (hit and hit.id) == meant


def test_a_dish_stays_unlinked_rather_than_become_a_film():
    assert choose("kugel", HITS[:6], {"food"}, (), ONTOLOGY) is None
