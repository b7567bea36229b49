"""Corrections, households and confirmations, against the real servers."""

import pytest


def test_a_limit_is_widened_for_whoever_holds_it(server):
    ana = server.person()
    ana.say("my son is allergic to cashews", "actually its all tree nuts not just cashews")
    assert ana.stances()["son", "tree nut"] == "avoid"
    assert ana.say("can my son have walnuts").startswith("No.")


def test_a_slip_is_replaced(server):
    ana = server.person()
    ana.say("I hate olives", "I like jazz", "actually I meant capers, not olives")
    assert ana.stances() == {("self", "caper"): "dislike", ("self", "jazz"): "like"}


def test_a_mistaken_allergy_goes_only_when_confirmed(server):
    ana = server.person()
    assert "really fine" in ana.say("im allergic to sesame", "sorry i meant soy")
    assert ana.stances() == {("self", "sesame"): "avoid", ("self", "soy"): "avoid"}
    ana.say("yes")
    assert ana.stances() == {("self", "soy"): "avoid"}


def test_a_list_goes_on_after_the_profile_is_read_out(server):
    ana = server.person()
    ana.say("I'm allergic to peanuts", "what do you know about us", "oh and eggs")
    assert ana.stances()["self", "egg"] == "avoid"


@pytest.mark.parametrize(("cured", "other"), [("Mia", "Zoe"), ("Zoe", "Mia")])
def test_one_daughter_outgrowing_an_allergy_leaves_the_others(server, cured, other):
    ana = server.person()
    ana.say("my daughter Mia is allergic to milk", "my other daughter Zoe is allergic to milk too")
    assert cured in ana.say(f"{cured} has grown out of her milk allergy")
    ana.say("yes")
    assert ana.say(f"can {other} have cheese?").startswith("No.")


def test_they_means_everyone_told_of(server):
    ana = server.person()
    ana.say("My daughter is allergic to eggs and my son is allergic to peanuts")
    assert ana.say("can they both eat mayo?").startswith("No.")


def test_whoever_is_eating_is_no_allergen(server):
    ana = server.person()
    ana.say("my daughter is allergic to eggs", "what's for dinner", "she's eating with me")
    assert ana.stances() == {("daughter", "egg"): "avoid"}


def test_an_allergy_is_lifted_while_a_dish_is_on_offer(server):
    ana = server.person()
    ana.say("I have a nut allergy", "I love salmon", "dinner ideas?")
    ana.say("I've outgrown the nut allergy", "yes")
    assert ana.stances() == {("self", "salmon"): "like"}


def test_do_it_confirms_an_erasure(server):
    ana = server.person()
    assert "erased" in ana.say("I hate olives", "forget everything", "yep do it")


@pytest.mark.parametrize("answer", ["no others", "just what I said", "nope, just her"])
def test_the_allergy_question_is_not_put_twice(server, answer):
    ana = server.person()
    ana.say("my wife can't have dairy", "I love salmon")
    assert "other allergies" in ana.say("what should I make for dinner?")
    assert "Salmon" in ana.say(answer)


def test_no_allergies_counts_in_mid_sentence(server):
    assert "Shrimp" in server.person().say("no allergies, I love shrimp, what's for dinner?")


def test_a_pet_is_named_later(server):
    ana = server.person()
    assert "called Luna" in ana.say("I have a cat", "her name is Luna", "what do you know about me")


def test_two_days_change_places_and_the_plan_can_be_questioned(server):
    ana = server.person()
    before = ana.say("I have no allergies", "plan my week").splitlines()[1:8]
    after = ana.say("swap monday and friday").splitlines()[1:8]
    titles = [line.partition(": ")[2] for line in before]
    assert after[0] == f"Day 1: {titles[4]}" and after[4] == f"Day 5: {titles[0]}"
    answer = ana.say("is there soy in any of those?")
    assert all(title in answer for title in titles)
