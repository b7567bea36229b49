import pytest

from messmate.graph.store import open_store
from tests.support.neo4j import neo4j_process, neo4j_server  # noqa: F401
from tests.support.wikidata import wikidata  # noqa: F401


@pytest.fixture
def use_neo4j(neo4j_server, monkeypatch):  # noqa: F811
    for name, value in neo4j_server.environment.items():
        monkeypatch.setenv(name, value)
    return neo4j_server


@pytest.fixture(params=["sqlite", "neo4j"])
def store(request):
    """Each store in turn. The environment names it, so `open_store()` opens the same one."""
    if request.param == "neo4j":
        request.getfixturevalue("use_neo4j")
    opened = open_store()
    yield opened
    opened.close()


@pytest.fixture
def sqlite_store():
    opened = open_store()
    yield opened
    opened.close()
