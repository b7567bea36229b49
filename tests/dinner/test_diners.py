import pytest

from messmate.dinner.diners import diners_of, household, limits_of
from messmate.dinner.request import EVERYONE, Request
from messmate.dinner.safety import Limits

PEOPLE = ("son", "Sam", "daughter", "wife", "mum", "coworker", "Priya", "dog", "Rex")


@pytest.fixture
def profile(told):
    return told(*(f"{who}: avoid egg" for who in PEOPLE), "son is Sam", "dog is Rex")


@pytest.mark.parametrize(
    ("named", "meant"),
    [
        ("son", {"son", "Sam"}),
        ("my boy", {"son", "Sam"}),
        ("sam", {"son", "Sam"}),
        ("kids", {"son", "Sam", "daughter", "Priya"}),
        ("partner", {"wife"}),
        ("mother", {"mum"}),
        ("parents", {"mum"}),
        ("family", {"son", "Sam", "daughter", "wife", "mum", "Priya"}),
        (EVERYONE, {"son", "Sam", "daughter", "wife", "mum", "coworker", "Priya"}),
        ("Priya", {"Priya"}),
        ("brother", {"Priya"}),
        ("Tom", set()),
    ],
)
def test_a_word_brings_everyone_whom_it_may_mean(profile, named, meant):
    assert set(diners_of(profile, Request(diners=["self", named]))) == {"self", *meant}


def test_a_limit_told_of_the_kids_holds_for_each(told):
    profile = told("kids: avoid peanut", "older son: diet vegan", "avoid egg")
    assert limits_of(profile, ["son"]) == Limits(frozenset(["peanut"]), frozenset(["vegan"]))
    assert limits_of(profile, ["self"]) == Limits(frozenset(["egg"]))


def test_an_absence_excuses_only_the_very_holder(told):
    profile = told("son: avoid egg", "kids: avoid peanut")
    assert diners_of(profile, Request(diners=[EVERYONE], absent=["son"])) == ["self", "kids"]


def test_the_household_has_holders_and_the_names_of_relatives(told):
    assert household(told("son: like rice", "son is Sam", "dog is Rex")) == ["son", "Sam"]
