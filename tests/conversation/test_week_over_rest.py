"""Changing a week's plan, against the real servers."""

import re

import pytest


def days(reply):
    return re.findall(r"^Day \d+: (.+)$", reply, re.MULTILINE)


def planned(server, *first):
    ana = server.person()
    return ana, days(ana.say("I have no allergies", *first, "plan my week"))


def changed(before, after):
    return [day for day, pair in enumerate(zip(before, after, strict=True)) if len(set(pair)) > 1]


def test_monday_to_friday_is_five_days(server):
    reply = server.person().say("I have no allergies", "plan meals for Monday to Friday")
    assert len(days(reply)) == 5


def test_a_day_is_swapped_for_what_is_asked(server):
    ana, before = planned(server)
    after = days(ana.say("change Friday to something with lamb"))
    assert changed(before, after) == [4]
    assert ana.say(f"is there lamb in {after[4]}?").startswith("Yes")


def test_a_dish_is_swapped_by_its_name(server):
    ana, before = planned(server, "I love salmon")
    day = next(day for day, title in enumerate(before) if "Salmon" in title)
    assert changed(before, days(ana.say("replace the salmon one"))) == [day]


def test_a_new_allergy_changes_only_the_days_that_it_must(server):
    ana, before = planned(server, "I love salmon")
    after = days(ana.say("I'm allergic to salmon"))
    assert changed(before, after) == [day for day, title in enumerate(before) if "Salmon" in title]
    assert before != after


@pytest.mark.parametrize(
    "wish", ["make Friday vegan", "swap day 5 for something vegan", "can we have vegan on Friday"]
)
def test_a_diet_for_one_day_is_for_that_day_alone(server, wish):
    ana, before = planned(server, "I love salmon")
    after = days(ana.say(wish))
    assert changed(before, after) == [4]
    assert ana.say(f"is {after[4]} vegan?").startswith("Yes")
    assert "vegan" not in ana.say("what do you know about me")


def test_a_limit_for_this_week_holds_for_its_plan(server):
    ana, _ = planned(server, "I can't have dairy this week")
    assert ana.say("is there dairy in any of those?").startswith("No.")
    assert ana.stances() == {}


def test_one_day_and_the_whole_plan_can_be_checked_for_someone(server):
    ana, plan = planned(server, "I love salmon", "my son is allergic to salmon")
    day = next(day for day, title in enumerate(plan, 1) if "Salmon" in title)
    assert ana.say(f"can my son eat day {day}?").startswith("No.")
    assert ana.say("is that all ok for my son?").startswith("No.")
