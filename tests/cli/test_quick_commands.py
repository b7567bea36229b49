import pytest

from messmate.graph.store import open_store
from tests.support.servers import messmate


@pytest.mark.parametrize("command", ["--help", "profile show rest:ana", "recommend rest:ana"])
def test_it_imports_nothing_heavy(command):
    with open_store().editing("rest:ana") as profile:
        profile.notes["allergies_asked"] = "yes"
    done = messmate(*command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "click" in imported
    assert imported.isdisjoint({"rasa", "rasa_sdk", "tensorflow", "spacy", "onnxruntime"})
