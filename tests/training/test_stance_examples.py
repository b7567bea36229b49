import pytest

from messmate import paths
from messmate.errors import MessmateError
from messmate.language.tagger import STANCES
from messmate.training.stance_examples import Varier, ordinary_talk, read_examples, spans


def text_of(example):
    return "".join(piece.text for piece in example)


def marks_of(example):
    text = text_of(example)
    return [(text[slice(*span)], piece.stance, piece.holder) for span, piece in spans(example)]


@pytest.mark.parametrize(("start", "end"), [("", "\n"), ("\ufeff", "\r\n"), ("\n ", " \n\n")])
def test_marks_are_read_however_the_file_is_saved(tmp_path, start, end):
    line = "[Crème brûlée|like], but no [rice] or [nuts|allergy other] for her"
    (tmp_path / "a.txt").write_bytes(f"{start}{line}{end}".encode())
    (example,) = read_examples(tmp_path)
    assert text_of(example) == "Crème brûlée, but no rice or nuts for her"
    assert marks_of(example) == [
        ("Crème brûlée", "like", "self"),
        ("rice", "none", "self"),
        ("nuts", "allergy", "other"),
    ]


@pytest.mark.parametrize("line", ["[tea|loves]", "[tea|like them]", "[tea|like", "tea]", "[|like]"])
def test_a_broken_mark_is_named_with_its_line(tmp_path, line):
    (tmp_path / "a.txt").write_text(f"I like [tea|like]\n{line}\n")
    with pytest.raises(MessmateError, match=r"a\.txt, line 2"):
        read_examples(tmp_path)


def test_a_folder_without_examples_is_refused(tmp_path):
    with pytest.raises(MessmateError, match="has no examples"):
        read_examples(tmp_path)


def test_the_shipped_examples_are_sound_and_show_every_stance():
    examples = read_examples(paths.stock_bot() / "datasets" / "stances")
    assert {piece.stance for example in examples for _, piece in spans(example)} == set(STANCES)


def test_foods_are_swapped_but_labels_and_other_things_stay(tmp_path, ontology):
    (tmp_path / "a.txt").write_text("[jazz|like] yes, [peanuts|allergy] no\n[pizza|like]\n")
    examples = read_examples(tmp_path)
    varier = Varier(examples, ontology, seed=0)
    assert {tuple(marks_of(varier.vary(examples[0]))) for _ in range(50)} == {
        (("jazz", "like", "self"), (food, "allergy", "self")) for food in ("peanuts", "pizza")
    }


def test_ordinary_talk_leaves_out_what_may_be_a_stance(ontology):
    (example,) = ordinary_talk([["We had pizza.", "I love pizza!", "Oh?"]], ontology)
    assert marks_of(example) == [("pizza", "none", "self")]
