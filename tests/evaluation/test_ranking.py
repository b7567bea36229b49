import json
import re

import pytest
from click.testing import CliRunner

from messmate.cli.evaluate.ranking import command
from messmate.errors import MessmateError
from messmate.evaluation.ranking import bleu, draw_cases

SUBJECTS = ("chess", "sailing", "bread", "jazz", "volcanoes", "knitting")
DIALOGUES = [
    [
        f"Do you know much about {subject}?",
        f"A little, since my aunt is keen on {subject}.",
        f"I took up the study of {subject} in spring.",
        f"What do you like most about {subject}?",
        f"With {subject} there is always more to learn.",
    ]
    for subject in SUBJECTS
]


def test_a_case_has_four_turns_and_nineteen_distractors_from_elsewhere():
    for case, dialogue in zip(draw_cases(DIALOGUES, 100, 0), DIALOGUES, strict=True):
        assert [*case.context, case.reply] == dialogue
        assert len(set(case.distractors) - set(dialogue)) == 19


def test_too_small_a_corpus_is_refused():
    with pytest.raises(MessmateError, match="give a larger corpus"):
        draw_cases(DIALOGUES[:2], 100, 0)


def test_bleu_is_the_mean_of_four_orders():
    precisions = 4 / 5, 3 / 4, 2 / 3, 1 / 2
    p1, p2, p3, p4 = precisions
    orders = p1, (p1 * p2) ** (1 / 2), (p1 * p2 * p3) ** (1 / 3), (p1 * p2 * p3 * p4) ** (1 / 4)
    assert bleu("A b c d e", "a b c d f") == pytest.approx(25 * sum(orders))
    assert bleu("", "a b") == bleu("x", "a b") == 0


def test_the_report_sets_each_system_beside_the_thesis(tmp_path):
    (tmp_path / "talk.json").write_text(json.dumps(DIALOGUES))
    report = (
        CliRunner().invoke(command, [str(tmp_path / "talk.json")], catch_exceptions=False).stdout
    )
    hits = re.search(r"\| Ranker alone \| ([\d.]+) \| 0\.0% \|", report)[1]
    assert float(hits) >= 0.5  # by chance, 0.05; the distractors differ by a word
    assert re.search(r"λ = 0\.3 \| [\d.]+ \(4\.56\) \| [\d.]+ \(11\.09\) .* \(67%\)", report)
