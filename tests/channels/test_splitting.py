import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.channels.messenger_output import split, utf16_length
from components.channels.slack_output import SlackChat


@given(st.text("ab .\n&🌶", max_size=200), st.integers(5, 40))
@pytest.mark.parametrize("size", [utf16_length, SlackChat.size])
def test_every_piece_fits_and_nothing_is_lost(size, text, limit):
    pieces = list(split(text, limit, size))
    assert all(piece.strip() and size(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("ten chars.", ["ten chars."]),
        ("a\nb. c d e f", ["a", "b. c d e f"]),
        ("Go. Stir it in", ["Go.", "Stir it in"]),
        ("abcde fghij", ["abcde", "fghij"]),
        ("abcdefghijk", ["abcdefghij", "k"]),
    ],
)
def test_the_widest_gap_is_preferred(text, pieces):
    assert list(split(text, 10, len)) == pieces
