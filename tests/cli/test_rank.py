import json

import pytest
from click.testing import CliRunner

from messmate.cli.rank import command
from messmate.errors import MessmateError

REQUEST = {
    "context": ["What instrument do you play?"],
    "candidates": ["The bus was late again.", "I play the guitar.", "", "Hi", "Hi", "\ud83d"],
}


def rank(data):
    result = CliRunner().invoke(command, input=data, catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_candidate_gets_three_numbers():
    [scores] = rank(json.dumps(REQUEST))
    assert {name: len(row) for name, row in scores.items()} == {"base": 6, "mrf": 6, "final": 6}
    assert max(scores["final"]) == scores["final"][1]


def test_a_file_saved_on_windows_reads_the_same():
    line = json.dumps(REQUEST)
    assert rank(f"\ufeff{line}\r\n\r\n{line}\r\n".encode()) == rank(line) * 2


def test_no_candidates_get_no_numbers():
    assert rank('{"context": [], "candidates": []}') == [{"base": [], "mrf": [], "final": []}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello", "is not JSON"),
        (b'{"context": ["caf\xe9"]}', "is not UTF-8"),
        (b"[1]", 'has no list of texts as "context"'),
        (b'{"context": "hi", "candidates": []}', 'has no list of texts as "context"'),
        (b'{"context": [], "candidates": [1]}', 'has no list of texts as "candidates"'),
        (json.dumps({"context": [], "candidates": [""] * 10_001}).encode(), "has over 10,000"),
    ],
    ids=range(6),
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(MessmateError, match=f"Line 2 {cause}"):
        rank(b"\n" + line)
