import json

import pytest
from click.testing import CliRunner

from messmate.cli import cli
from messmate.evaluation.dinner import BASELINE, OURS, RANDOM, simulated_eaters
from messmate.evaluation.dinner_eaters import Table
from messmate.evaluation.dinner_restrictions import RESTRICTIONS
from messmate.evaluation.dinner_speech import TURNS, Speaker
from messmate.knowledge.recipe_files import load_recipes
from messmate.knowledge.recipes import Recipe


@pytest.mark.parametrize(
    ("line", "name", "broken"),
    [
        ("2 tbsp peanut butter", "peanut", True),
        ("2 tbsp peanut butter", "milk", False),
        ("1 cup coconut milk", "vegan", False),
        ("1 eggplant", "egg", False),
        ("2 eggs", "vegan", True),
        ("2 tuna steaks", "pescatarian", False),
    ],
)
def test_the_keyword_oracle(line, name, broken):
    rule = next(rule for rule in RESTRICTIONS if rule.name == name)
    assert rule.broken_by(Recipe("r", "R", (line,))) is broken


def test_eaters_are_seeded_and_say_five_things_a_conversation():
    assert simulated_eaters(3, seed=1) == simulated_eaters(3, seed=1) != simulated_eaters(3, seed=2)
    for eater in simulated_eaters(100, seed=1):
        speaker = Speaker(eater)
        assert len(speaker.first) == len(speaker.second) == TURNS
        assert eater.favourite in speaker.first[0]


def test_a_dish_fits_not_at_all_exactly_when_it_breaks_a_restriction():
    table = Table(load_recipes())
    eater = next(eater for eater in simulated_eaters(50, seed=1) if eater.restriction)
    broken = [eater.restriction.broken_by(recipe) for recipe in table.recipes]
    assert (table.fits(eater) == 0).tolist() == broken
    assert table.fits(eater).max() == 100


def test_messmate_beats_the_baseline_and_breaks_no_restriction():
    run = CliRunner().invoke(cli, ["evaluate", "dinner", "--eaters", "25", "--seed", "7", "--json"])
    systems = {result["system"]: result for result in json.loads(run.stdout)["systems"]}
    assert systems[OURS]["broken"] == 0 < systems[RANDOM]["broken"]
    assert systems[OURS]["fit"]["low"] > systems[BASELINE]["fit"]["high"]
