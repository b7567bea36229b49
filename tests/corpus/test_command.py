import dataclasses
import hashlib
import io
import json
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from messmate.cli.corpus import command
from messmate.corpus import library
from messmate.corpus.downloads import PUBLICATIONS
from messmate.errors import MessmateError

BEES = [["I keep bees", "How much honey do bees make?"]]
SAILING = [["I am learning to sail", "Is sailing hard on a windy day?"]]


@pytest.fixture
def run(start, monkeypatch):
    monkeypatch.setattr(library, "load_library", start)
    return lambda *words: CliRunner().invoke(command, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def talks(tmp_path):
    folder = tmp_path / "talks"
    folder.mkdir()
    (folder / "bees.json").write_text(json.dumps(BEES))
    (folder / "sailing.json").write_text(json.dumps(SAILING))
    return folder


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Serves a small Persona-Chat archive; `publish(field=value)` changes what is expected."""
    with tarfile.open(tmp_path / "chat.tgz", "w:gz") as archive:
        for name, subject in [("train_self_original", "bees"), ("train_both_revised", "hens")]:
            content = f"1 i keep {subject}\tare {subject} hard to keep ?\t\ta|b\n".encode()
            member = tarfile.TarInfo(f"personachat/{name}.txt")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def published(file="chat.tgz", sha256=None):
            local = dataclasses.replace(
                PUBLICATIONS["persona-chat"],
                url=f"http://127.0.0.1:{server.server_port}/{file}",
                sha256=sha256 or hashlib.sha256((tmp_path / "chat.tgz").read_bytes()).hexdigest(),
            )
            monkeypatch.setitem(PUBLICATIONS, "persona-chat", local)

        yield published
        server.shutdown()


def listed(run):
    return {row["name"]: row["replies"] for row in json.loads(run("list", "--json").stdout)}


def test_add_list_and_remove(run, talks):
    added = run("add", talks)
    assert added.stdout == "talks: added 2 dialogues; 2 replies pass the filters.\n"
    assert "Indexing talks: 100%" in added.stderr
    assert "nothing new" in run("add", talks / "bees.json").stdout
    assert run("list").stdout.split() == ["curated", "3", "replies", "talks", "2", "replies"]
    run("remove", "talks")
    assert listed(run) == {"curated": 3}
    with pytest.raises(MessmateError, match="'curated' is not an added corpus"):
        run("remove", "curated")


def test_files_of_one_folder_are_one_corpus(run, talks):
    run("add", *talks.iterdir())
    assert listed(run) == {"curated": 3, "talks": 2}


def test_one_bad_source_adds_nothing(run, talks):
    with pytest.raises(MessmateError, match=r"no file or folder empathetic;.*empathetic-dialogues"):
        run("add", talks, "empathetic")
    assert listed(run) == {"curated": 3}


def test_a_named_corpus_is_downloaded_after_its_licence_is_shown(run, publish):
    publish()
    progress = run("add", "persona-chat").stderr
    assert progress.index("CC BY 4.0") < progress.index("Downloading")
    assert listed(run) == {"curated": 3, "persona-chat": 1}


@pytest.mark.parametrize(
    ("fault", "message"), [({"sha256": "0" * 64}, "SHA-256"), ({"file": "gone.tgz"}, "HTTP 404")]
)
def test_a_failed_download_adds_nothing(run, publish, fault, message):
    publish(**fault)
    with pytest.raises(MessmateError, match=message):
        run("add", "persona-chat")
    assert listed(run) == {"curated": 3}
