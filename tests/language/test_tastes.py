from pathlib import Path

import pytest

FILES = [Path(__file__).parent / name for name in ("tastes.txt", "idioms.txt", "favorites.txt")]
LINES = [line for path in FILES for line in path.read_text(encoding="utf-8").splitlines()]
CASES = [line.split(" =>") for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("said", "meant"), CASES, ids=[said for said, _ in CASES])
def test_a_message_gives_exactly_its_stances(reader, summary, said, meant):
    expected = {entry.strip() for entry in meant.split(";") if entry.strip()}
    assert summary(reader.read(said, sentiment=False)) == expected
