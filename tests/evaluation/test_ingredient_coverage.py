import json

import pytest
from click.testing import CliRunner

from messmate.cli.evaluate.ingredients import command
from messmate.errors import MessmateError
from messmate.evaluation.ingredients import is_held_out, read_lines

FRUITS = ["pears", "limes", "figs", "plums", "lemons", "apples"]


def evaluate(*files):
    result = CliRunner().invoke(command, [*map(str, files), "--json"], catch_exceptions=False)
    return json.loads(result.stdout)


def test_text_and_csv_are_counted_together(tmp_path):
    (tmp_path / "a.txt").write_text("2 eggs\n\n1 zorblat\n")
    (tmp_path / "b.csv").write_text('name,Input\nonion,"1 onion, diced"\n')
    result = evaluate(tmp_path / "a.txt", tmp_path / "b.csv")
    assert (result["lines"], result["identified"]) == (3, 2)


@pytest.mark.parametrize("separator", ";\t")
def test_columns_may_be_separated_as_spreadsheets_do(tmp_path, separator):
    (tmp_path / "lines.csv").write_text(f"name{separator}input\nonion{separator}1 onion, diced\n")
    assert read_lines(tmp_path / "lines.csv") == ["1 onion, diced"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no column"),
        ("input\n", "no ingredient lines"),
        ('input\n"1 egg\n', "mend the CSV"),
        ("input\n1 onion, diced\n", "too many columns"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "lines.csv").write_text(text)
    with pytest.raises(MessmateError, match=cause):
        read_lines(tmp_path / "lines.csv")


def test_amounts_do_not_move_a_line_across_the_split():
    foods = [f"{size} {food}" for size in ("big", "small", "ripe") for food in FRUITS]
    sides = [is_held_out(f"2 {food}") for food in foods]
    assert sides == [is_held_out(f"3½ {food}") for food in foods]
    assert set(sides) == {True, False}


def test_97_percent_of_held_out_lines_are_identified(shared_data):
    result = evaluate(*sorted((shared_data / "ingredient_lines").glob("*.csv")))
    assert result["held_out_identified"] >= 0.97 * result["held_out_lines"] > 15_000
