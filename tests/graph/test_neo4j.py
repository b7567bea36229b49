import logging

import pytest

from messmate.errors import MessmateError
from messmate.graph.elements import Label
from messmate.graph.store import GraphSettings, StoreUnavailable, open_store
from tests.graph.samples import BAKE, ONTOLOGY, like, stances


def test_it_reads_naturally_in_cypher_and_every_label_is_indexed(use_neo4j):
    store = open_store()
    store.sync(ONTOLOGY, [(BAKE, ["eggplant"])], "1")
    like(store, "rest:ana", "eggplant")
    assert use_neo4j.run(
        "MATCH (u:User)-[:LIKES]->(c:Concept)<-[:HAS_INGREDIENT]-(r:Recipe), (c)-[:IS_A]->(kind) "
        "RETURN u.name, r.title, kind.name"
    ) == [{"u.name": "rest:ana", "r.title": "Eggplant bake", "kind.name": "food"}]
    constrained = use_neo4j.run("SHOW CONSTRAINTS YIELD labelsOrTypes")
    assert {row["labelsOrTypes"][0] for row in constrained} == {label.value for label in Label}


def test_it_fails_while_the_server_is_down_and_recovers_by_itself(use_neo4j):
    store = open_store()
    like(store, "rest:ana", "fig")
    with pytest.raises(StoreUnavailable), store.editing("rest:ana") as profile:
        profile.tastes.clear()
        use_neo4j.stop()
    opened_meanwhile = open_store()
    for each in (store, opened_meanwhile):
        with pytest.raises(StoreUnavailable, match="start it"):
            each.profile("rest:ana")
    use_neo4j.start()
    assert stances(store, "rest:ana") == stances(opened_meanwhile, "rest:ana") == {"fig": "like"}


def test_a_silent_server_counts_as_down(use_neo4j, monkeypatch):
    monkeypatch.setenv("MESSMATE_GRAPH_CONNECT_TIMEOUT", "1")
    connected, fresh = open_store(), open_store()
    connected.users()
    with use_neo4j.frozen():
        for store in (connected, fresh):
            with pytest.raises(StoreUnavailable, match="no answer"):
                store.users()


def test_a_wrong_password_or_database_is_named(use_neo4j):
    with pytest.raises(StoreUnavailable, match="refused the login"):
        open_store(GraphSettings(neo4j_uri=use_neo4j.uri, neo4j_password="mistyped")).users()
    elsewhere = GraphSettings.load().copy(update={"neo4j_database": "dinner"})
    with pytest.raises(StoreUnavailable, match="DatabaseNotFound"):
        open_store(elsewhere).users()


@pytest.mark.parametrize("uri", ["localhost:7687", "http://localhost:7474", "bolt://a:b@localhost"])
def test_a_wrong_address_is_named(uri):
    with pytest.raises(MessmateError, match="bolt://HOST:7687"):
        open_store(GraphSettings(neo4j_uri=uri))


def test_a_newer_format_is_refused(use_neo4j):
    use_neo4j.run("CREATE (:Store {name: 'format', version: 99})")
    with pytest.raises(MessmateError, match="has graph format 99"):
        open_store().users()


def test_debug_logs_hold_no_words(use_neo4j, caplog):
    with caplog.at_level(logging.DEBUG):
        like(open_store(), "rest:ana", "zorblat")
    assert "zorblat" not in caplog.text
