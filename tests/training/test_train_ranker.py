import json

import numpy as np
import pytest
from click.testing import CliRunner

from messmate.cli.train_ranker import command
from messmate.errors import MessmateError
from messmate.selection.selector import load_selector

# Pairs that no pretrained model could guess.
PASSWORDS = {"violin": "onion", "glacier": "pencil", "tiger": "carpet", "rocket": "butter"}


@pytest.fixture
def corpus(tmp_path):
    dialogues = [[f"Say {sign}.", f"It is {answer}."] for sign, answer in PASSWORDS.items()]
    (tmp_path / "corpus.json").write_text(json.dumps(dialogues * 2))
    return tmp_path / "corpus.json"


def test_a_trained_folder_ranks_as_it_was_taught(train, corpus, tmp_path, monkeypatch):
    options = ["--epochs", 25, "--hold-out", 4, "--reweigh", "--out", tmp_path / "ranker"]
    done = train("messmate", "train-ranker", corpus, *options)
    assert done.returncode == 0, done.stderr
    assert sum(path.stat().st_size for path in (tmp_path / "ranker").iterdir()) < 25e6

    monkeypatch.setenv("MESSMATE_SELECTION_RANKER", str(tmp_path / "ranker"))
    selector = load_selector.__wrapped__()
    replies = [f"It is {answer}." for answer in PASSWORDS.values()]
    chances = np.array([selector.score([f"Say {sign}."], replies).base for sign in PASSWORDS])
    assert chances.diagonal().min() > 0.8


def test_reweighing_needs_held_out_dialogues(corpus, tmp_path):
    arguments = [str(corpus), "--reweigh", "--out", str(tmp_path)]
    with pytest.raises(MessmateError, match="add --hold-out"):
        CliRunner().invoke(command, arguments, catch_exceptions=False)


def test_an_earlier_ranker_is_not_overwritten(corpus, tmp_path):
    (tmp_path / "encoder.onnx").touch()
    with pytest.raises(MessmateError, match="already holds a model"):
        CliRunner().invoke(command, [str(corpus), "--out", str(tmp_path)], catch_exceptions=False)
