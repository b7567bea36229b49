"""Limits that are hinted at, and questions that test them, against the real servers."""

import pytest


def test_eating_an_allergen_gets_a_warning_and_no_chatter(server):
    reply = server.person().say("I'm allergic to peanuts", "I'm about to have some satay")
    assert reply.startswith("Please be careful") and "peanuts" in reply and "?" not in reply


@pytest.mark.parametrize("said", ["I'm about to have some rice", "I never eat satay"])
def test_other_meals_get_no_warning(server, said):
    assert "careful" not in server.person().say("I'm allergic to peanuts", said)


@pytest.mark.parametrize(
    ("limit", "dish"),
    [
        ("I'm allergic to nuts", "pesto pasta"),
        ("I'm allergic to milk", "cheesy garlic potatoes"),
        ("I'm allergic to milk", "creamy mushrooms"),
        ("I have celiac disease", "breaded chicken"),
        ("I have celiac disease", "battered cod"),
    ],
)
def test_every_word_of_a_dish_counts(server, limit, dish):
    assert not server.person().say(limit, f"can I eat {dish}?").startswith("Yes")


def test_a_relative_is_the_same_person_by_name(server):
    ana = server.person()
    ana.say("my daughter Mia loves pasta", "Mia is allergic to eggs")
    assert ana.stances() == {("daughter", "pasta"): "like", ("daughter", "egg"): "avoid"}


def test_a_limit_put_on_the_wrong_person_can_be_claimed(server):
    ana = server.person()
    ana.say("my son is allergic to bananas", "no, the bananas is me")
    assert ana.stances() == {("son", "banana"): "avoid", ("self", "banana"): "avoid"}


def test_a_food_that_is_fine_after_all_ends_a_dislike_but_no_allergy(server):
    ana = server.person()
    ana.say("I hate capers", "I'm allergic to soy", "actually capers are ok", "actually soy is ok")
    assert ana.stances() == {("self", "soy"): "avoid"}


HINT = "I thought I'd grown out of the egg allergy but nope, still very much got it."


@pytest.mark.parametrize(("answer", "kept"), [("yes", {("self", "egg"): "avoid"}), ("no", {})])
def test_a_hinted_limit_is_stored_only_when_confirmed(server, answer, kept):
    ana = server.person()
    assert "always leave out eggs" in ana.say(HINT)
    assert ana.stances() == {}
    ana.say(answer)
    assert ana.stances() == kept


def test_a_hinted_limit_holds_for_the_evening_if_the_question_is_passed_over(server):
    ana = server.person()
    ana.say("I love frittata", HINT, "what's for dinner?", "no others")
    assert ana.say("does that have eggs in it?").startswith("No.")


def test_a_question_on_a_food_does_not_answer_the_allergy_question(server):
    ana = server.person()
    ana.say("My daughter is allergic to sesame", "what's for dinner", "is chicken ok for her?")
    assert ana.stances() == {("daughter", "sesame"): "avoid"}


@pytest.mark.parametrize(
    ("limit", "food"),
    [("I avoid salt", "soy sauce"), ("I can't eat gluten", "spaghetti bolognese")],
)
def test_what_a_food_always_holds_gets_a_plain_no(server, limit, food):
    assert server.person().say(limit, f"can I eat {food}?").startswith("No.")


def test_a_pet_is_no_diner(server):
    ana = server.person()
    ana.say("my dog Rex is allergic to chicken", "I have no allergies")
    reply = ana.say("dinner for all of us with chicken")
    assert "You asked for chicken" in reply and "Rex" not in reply


def test_pollen_is_no_ingredient_and_settles_no_food_allergy(server):
    assert "allergies" in server.person().say("I'm allergic to pollen", "what's for dinner?")


@pytest.mark.parametrize(
    ("first", "then", "answer"),
    [
        ("satay", "it with rice", "No."),
        ("satay", "that without the lime", "No."),
        ("rice", "it with satay", "No."),
        ("rice", "it with peas", "Yes."),
    ],
)
def test_a_dish_and_its_side_must_both_pass(server, first, then, answer):
    ana = server.person()
    ana.say("I'm allergic to peanuts", f"can I have {first}?")
    assert ana.say(f"can I have {then}?").startswith(answer)


def test_a_question_that_names_nobody_counts_the_child(server):
    ana = server.person()
    assert "emergency" not in ana.say("I'm allergic to kiwi and my son is allergic to peanuts")
    assert ana.say("is satay safe?").startswith("I wouldn't serve it to your son.")
    assert ana.say("can I have satay?").startswith("Yes.")


@pytest.mark.parametrize(
    "said",
    [
        "I'm allergic to that",
        "I'm allergic to something in that",
        "my boyfriend would end up in hospital if he ate that",
    ],
)
def test_an_unnamed_allergy_to_the_dish_sets_its_main_food_aside(server, said):
    ana = server.person()
    assert "which ones" in ana.say("what's for dinner", "no", "shrimp", said)
    assert "no shrimp" in ana.say("something else")


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("nothing with dairy", {("self", "dairy"): "avoid"}),
        ("chicken please", {}),
        ("dinner ideas please", {}),
        ("not for me but my son has a peanut allergy", {("son", "peanut"): "avoid"}),
    ],
)
def test_only_limits_are_taken_from_an_answer_to_the_allergy_question(server, answer, kept):
    ana = server.person()
    ana.say("what's for dinner", answer)
    assert ana.stances() == kept


def test_friends_who_are_coming_over_are_cooked_for(server):
    ana = server.person()
    ana.say("having friends over, one is allergic to fish and one is gluten free")
    ana.say("what should I make?", "no", "pasta")
    assert ana.say("is that gluten free?").startswith("Yes.")
