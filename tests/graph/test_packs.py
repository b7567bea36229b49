import gzip
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from click.testing import CliRunner

from messmate.cli import cli
from messmate.errors import MessmateError
from messmate.graph.packs import wordnet
from messmate.graph.packs.loading import add_pack, loaded_packs, recognise, remove_pack
from messmate.graph.packs.merging import merge
from messmate.graph.packs.pack import PackSettings
from messmate.knowledge.concepts import Concept, Ontology
from tests.graph.samples import CONCEPTS, ONTOLOGY, contents, like, stances

TAXONOMY = {
    "en:fish": {"name": {"en": "Fish"}},
    "fr:poisson-blanc": {"name": {"fr": None}, "parents": ["en:fish", "fr:poisson-blanc"]},
    "en:wolffish": {
        "name": {"en": "Wolffish"},
        "synonyms": {"en": ["Wolffish", "Seawolf"]},
        "parents": ["fr:poisson-blanc"],
    },
    "en:aubergines": {
        "name": {"en": "Aubergines"},
        "synonyms": {"en": ["melongene"]},
        "parents": ["en:fish"],
    },
    "en:country": {"name": {"en": "Country"}},
    "en:e999": {"name": {"en": "E999"}, "e_number": {"en": "999"}},
}
SYNSETS = """  1 A licence header.
00000010 13 n 01 food 0 000 | something to eat
00000020 13 n 01 fish 0 001 @ 00000010 n 0000 | flesh from the water
00000030 05 n 01 salmon 0 000 | a swimmer
00000040 13 n 02 salmon 1 redfish 0 001 @ 00000020 n 0000 | its pink flesh; "poach the salmon"
00000050 13 n 02 wolffish 0 sea_cat 0 001 @ 00000020 n 0000 | a firm white fish
00000060 18 n 02 Sam 0 Sam_Zorb 0 001 @i 00000030 n 0000 | a famous angler
00000065 07 n 02 material 0 stuff 0 000 | what things are made of
00000070 10 n 01 ethnic_slur 0 000 | an insult
00000080 18 n 01 blorg 0 001 ;u 00000070 n 0000 | an insulting name
"""
INDEX = "salmon n 2 1 @ 2 0 00000030 00000040\n"


@pytest.fixture
def taxonomy(tmp_path):
    (tmp_path / "ingredients.json").write_text(json.dumps(TAXONOMY))
    return tmp_path / "ingredients.json"


@pytest.fixture
def nouns(tmp_path):
    (tmp_path / "dict").mkdir()
    (tmp_path / "dict" / "data.noun").write_text(SYNSETS)
    (tmp_path / "dict" / "index.noun").write_text(INDEX)
    return tmp_path / "dict"


@pytest.fixture
def graph(store):
    store.sync(ONTOLOGY, [], "1")
    return store


def knowledge(*arguments):
    arguments = ["knowledge", *map(str, arguments)]
    return CliRunner().invoke(cli, arguments, catch_exceptions=False).stdout


def test_open_food_facts_merges_and_changes_no_built_in_concept(graph, taxonomy):
    loaded = add_pack(graph, recognise(taxonomy), "1")
    assert (loaded.added, loaded.matched) == (3, 2)
    assert graph.find("seawolf") == Concept("wolffish", ("fish",), ("seawolf",))
    assert graph.find("melongene") == ONTOLOGY["eggplant"]
    assert graph.find("country") == ONTOLOGY["country"]
    assert graph.concept("country (food)").parents == ("food",)
    assert graph.find("e999").abstract
    assert [graph.concept(concept.name) for concept in CONCEPTS] == CONCEPTS


def test_wordnet_merges_by_sense_and_with_other_packs(graph, taxonomy, nouns):
    add_pack(graph, recognise(taxonomy), "1")
    add_pack(graph, recognise(nouns), "1")
    assert graph.find("redfish") == graph.find("salmon") == ONTOLOGY["salmon"]
    assert graph.concept("salmon (wordnet)").about == "a swimmer"
    assert graph.find("sea cat") == graph.find("seawolf")
    assert graph.find("Sam Zorb")
    assert not graph.find("Sam")
    assert not graph.find("blorg")
    assert graph.find("material").abstract
    assert not graph.find("stuff")


def test_loading_twice_changes_nothing(graph, taxonomy, nouns):
    packs = [recognise(nouns), recognise(taxonomy)]
    assert all(add_pack(graph, pack, "1") for pack in packs)
    before = contents(graph)
    assert not any(add_pack(graph, pack, "1") for pack in packs)
    assert contents(graph) == before


def test_an_interrupted_load_is_finished_by_the_next(graph, taxonomy):
    def interrupt(steps):
        yield steps[0]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        add_pack(graph, recognise(taxonomy), "1", interrupt)
    assert add_pack(graph, recognise(taxonomy), "1").added == 3
    assert graph.classes("wolffish") == {"wolffish", "fish", "food"}


def test_tastes_join_a_pack_and_outlast_it(graph, taxonomy):
    like(graph, "rest:ana", "seawolf")
    add_pack(graph, recognise(taxonomy), "1")
    assert stances(graph, "rest:ana") == {"wolffish": "like"}
    remove_pack(graph, "open-food-facts")
    assert stances(graph, "rest:ana") == {"wolffish": "like"}
    assert (graph.find("wolffish"), graph.find("melongene"), loaded_packs(graph)) == (
        None,
        None,
        [],
    )


def test_a_designers_concept_takes_over_from_a_packs(graph, taxonomy):
    add_pack(graph, recognise(taxonomy), "1")
    like(graph, "rest:ana", "wolffish", "avoid")
    catfish = Concept("catfish", ("fish",), ("wolffish",))
    graph.sync(Ontology([*CONCEPTS, catfish]), [], "2")
    assert graph.find("wolffish") == catfish
    assert stances(graph, "rest:ana") == {"catfish": "avoid"}


@pytest.mark.parametrize(
    "save",
    [gzip.compress, lambda text: b"\xef\xbb\xbf" + text, lambda t: t.decode().encode("utf-16")],
)
def test_a_taxonomy_may_be_saved_in_other_ways(taxonomy, tmp_path, save):
    (tmp_path / "other").write_bytes(save(taxonomy.read_bytes()))
    assert recognise(tmp_path / "other") == recognise(taxonomy)


@pytest.mark.parametrize(
    "content", [b"", b"[1]", b'{"a": {}}', b'{"en:fi', b"\x1f\x8b\x08", b"\xff"]
)
def test_another_file_is_refused(taxonomy, content):
    taxonomy.write_bytes(content)
    with pytest.raises(MessmateError, match="not a whole Open Food Facts taxonomy"):
        recognise(taxonomy)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (SYNSETS[:50], "line 2 is not"),
        (SYNSETS.split("00000030")[0], "incomplete"),
    ],
)
def test_a_damaged_wordnet_is_refused(nouns, content, message):
    (nouns / "data.noun").write_text(content)
    with pytest.raises(MessmateError, match=message):
        recognise(nouns)


def test_the_command_downloads_and_shows_credit(taxonomy, monkeypatch):
    handler = partial(SimpleHTTPRequestHandler, directory=taxonomy.parent)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/ingredients.json"
        monkeypatch.setenv("MESSMATE_PACKS_OPEN_FOOD_FACTS_URL", url)
        assert "Open Database License" in knowledge("add", "open-food-facts")
        assert "nothing changed" in knowledge("add", taxonomy)
        taxonomy.unlink()
        with pytest.raises(MessmateError, match="HTTP 404"):
            knowledge("add", "open-food-facts")
        server.shutdown()
    assert "Open Food Facts contributors" in knowledge("list")
    with pytest.raises(MessmateError, match="use one of open-food-facts"):
        knowledge("add", "wordnett")


@pytest.mark.parametrize("name", ["ingredients.json", "ingredients.full.json.gz"])
def test_the_real_taxonomy_duplicates_no_food(shared_data, ontology, name):
    merged = merge(recognise(shared_data / "open_food_facts" / name), ontology)
    assert len(merged.concepts) > 3000
    twins = [
        concept.name
        for concept in merged.concepts
        if concept.label in ontology and ontology.is_a(concept.label, "food", "drink")
    ]
    assert twins == []


def test_the_real_wordnet_joins_the_right_senses(require, ontology):
    require(Path(PackSettings.load().wordnet_folder, "data.noun").exists(), "needs wordnet-base")
    merged = merge(wordnet.read(None), ontology)
    graph = Ontology([*ontology, *merged.concepts])
    assert len(graph) == len(ontology) + len(merged.concepts) > 75_000
    assert graph.is_a("pepperoni pizza", "pizza")
    assert graph.is_a("Rhodesian ridgeback", "dog")
    assert graph.is_a("boogie", "music")
    assert not graph.is_a("blackfish", "food")
