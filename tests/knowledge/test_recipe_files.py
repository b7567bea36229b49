import pytest

from messmate.errors import MessmateError
from messmate.knowledge.recipe_files import read_recipes


def read(tmp_path, text):
    (tmp_path / "a.yml").write_text(text)
    return read_recipes([tmp_path / "a.yml"])


def test_lines_with_colons_and_groups_stay_lines(tmp_path):
    text = "- title: Bowl\n  ingredients:\n  - rice\n  - Topping: peanuts\n  - Sauce: [miso, lime]"
    [recipe] = read(tmp_path, text)
    assert recipe.ingredients == ("rice", "Topping: peanuts", "Sauce: miso", "Sauce: lime")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- ingredients: [rice]", "recipe 1 has no title"),
        ("- title: A", "has no ingredients"),
        ("- {title: A, ingredients: [rice], optional: [nuts]}", "unknown field 'optional'"),
        ("- {title: A, ingredients: [rice], minutes: soon}", "give a whole number"),
        ("- {title: A, ingredients: [rice], dinner: maybe}", "use yes or no"),
        ("- {title: A, ingredients: [rice]}\n- {title: a, ingredients: [peas]}", "already in"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    with pytest.raises(MessmateError, match=cause):
        read(tmp_path, text)
