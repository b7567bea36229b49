"""Corrections of a limit, against the real servers. The new one is kept before the old one goes."""

import pytest


def limits(person):
    return {key for key, stance in person.stances().items() if stance == "avoid"}


@pytest.mark.parametrize(
    "correction",
    [
        ["actually it's fish, not shrimp"],
        ["no, fish"],
        ["no that's wrong, it's fish"],
        ["what do you know about me", "it's fish not shrimp"],
    ],
)
def test_another_food_was_meant(server, correction):
    ana = server.person()
    assert "really fine for you to have shrimp" in ana.say("I'm allergic to shrimp", *correction)
    assert limits(ana) == {("self", "shrimp"), ("self", "fish")}
    ana.say("yes")
    assert limits(ana) == {("self", "fish")}


@pytest.mark.parametrize(
    "addition",
    ["add sesame to that list", "no that's wrong, it's soy and sesame", "no sesame either"],
)
def test_a_food_is_added_and_nothing_is_up_for_lifting(server, addition):
    ana = server.person()
    assert "really fine" not in ana.say("my son is allergic to soy", addition)
    assert limits(ana) == {("son", "soy"), ("son", "sesame")}


def test_only_one_of_two_was_meant(server):
    ana = server.person()
    ana.say("My son is allergic to eggs and milk", "no that's wrong, just eggs", "yes")
    assert limits(ana) == {("son", "egg")}


@pytest.mark.parametrize("said", ["only fish", "I have eggs", "make pasta", "rice please"])
def test_a_food_named_next_is_no_limit(server, said):
    ana = server.person()
    ana.say("I don't eat meat", said)
    assert limits(ana) == {("self", "meat")}


@pytest.mark.parametrize(
    "said", ["no sorry, I meant my wife is, not me", "that's my wife actually, not me"]
)
def test_another_person_was_meant(server, said):
    ana = server.person()
    ana.say("I'm allergic to eggs", said)
    assert limits(ana) == {("self", "egg"), ("wife", "egg")}
    ana.say("yes")
    assert limits(ana) == {("wife", "egg")}


@pytest.mark.parametrize(
    "said",
    ["he's fine with fish but not shellfish", "shellfish", "we are waiting on tests for shellfish"],
)
def test_a_food_that_may_be_one_more_is_asked_about(server, said):
    ana = server.person()
    ana.say("My son is allergic to eggs", said, "yes")
    assert limits(ana) == {("son", "egg"), ("son", "shellfish")}


def test_the_same_allergy_is_copied(server):
    ana = server.person()
    ana.say("I'm allergic to peanuts", "my son has the same allergy")
    assert limits(ana) == {("self", "peanut"), ("son", "peanut")}


def test_two_sons_of_one_message_keep_their_own_limits(server):
    ana = server.person()
    ana.say("my son Tom is allergic to peanuts and my other son Jack is allergic to eggs")
    ana.say("Jack is not allergic to peanuts", "yes")
    assert limits(ana) == {("son", "peanut"), ("Jack", "egg")}


@pytest.mark.parametrize(
    ("diet", "food", "still_out"), [("vegetarian", "fish", "beef"), ("vegan", "eggs", "cheese")]
)
def test_one_exception_leaves_the_rest_of_a_diet(server, diet, food, still_out):
    ana = server.person()
    ana.say(f"I'm {diet}", f"actually I eat {food} now")
    assert ana.say(f"can I eat {food}?").startswith("Yes.")
    assert ana.say(f"can I eat {still_out}?").startswith("No.")


def test_another_son_lifts_nothing(server):
    ana = server.person()
    ana.say("my son is allergic to peanuts", "my other son isn't allergic to peanuts", "yes")
    assert limits(ana) == {("son", "peanut")}


def test_the_rest_of_a_diet_stays_when_the_exception_comes_with_a_question(server):
    ana = server.person()
    ana.say("I'm vegetarian", "I eat fish now. What's for dinner?")
    assert ana.say("can I eat beef?").startswith("No.")
