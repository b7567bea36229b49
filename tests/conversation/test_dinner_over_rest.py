"""The dinner conversation, against the real servers."""

import json

import pytest


@pytest.fixture(scope="module")
def dish_in(server):
    recipes = json.loads(server.cli("recipes", "list", "--json"))

    def find(reply):
        named = [recipe for recipe in recipes if recipe["title"] in reply]
        # The last one named is the one on offer; of nested titles, the longer.
        return max(
            named,
            key=lambda one: (reply.rindex(one["title"]) + len(one["title"]), len(one["title"])),
            default=None,
        )

    return find


def holds(recipe, *words):
    return any(word in line.lower() for line in recipe["ingredients"] for word in words)


def dinner(person, dish_in, request="what should I make for dinner?"):
    reply = person.say(request)
    for _ in range(2):
        if not dish_in(reply):
            reply = person.say("no" if "allerg" in reply else "yes")
    assert dish_in(reply), reply
    return dish_in(reply)


def test_allergies_come_first_and_are_asked_once(server, dish_in):
    ana = server.person()
    assert "allergies" in ana.say("I love salmon", "what's for dinner?")
    assert "which ones" in ana.say("yes")
    reply = ana.say("dairy")
    assert holds(dish_in(reply), "salmon") and "You like salmon, and it has no dairy." in reply
    assert "allerg" not in ana.say("what else could I make for dinner?")


def test_two_questions_at_most_even_if_neither_is_answered(server, dish_in):
    ana = server.person()
    ana.say("what's for dinner?")
    resumed = ana.say("what's ramen?")
    assert "noodle" in resumed and "allergies" in resumed
    assert dish_in(ana.say("are you a bot?"))


def test_a_returning_user_is_greeted_and_fed_within_five_turns(server, dish_in):
    ana = server.person()
    ana.say("I'm Ana and I love lentils", "bye")
    welcome = ana.say("hello")
    assert "Ana" in welcome and "dinner" in welcome
    assert any(dish_in(ana.say(answer)) for answer in ("yes", "no", "yes", "yes"))


def test_how_are_you_in_mid_chat_opens_no_new_visit(server):
    assert "dinner" not in server.person().say("hi", "I love lentils", "how are you?")


def test_a_late_allergy_withdraws_the_dish(server, dish_in):
    ana = server.person()
    ana.say("I love shrimp")
    first = dinner(ana, dish_in)
    reply = ana.say("Oh, I'm allergic to shellfish")
    assert holds(first, "shrimp") and f"take back {first['title']}" in reply
    assert not holds(dish_in(reply), "shrimp", "crab", "mussel", "oyster")
    assert "1." not in ana.say(f"give me the recipe for {first['title']}")


def test_something_else_never_repeats_and_feedback_lasts(server, dish_in):
    ana = server.person()
    ana.say("I love chicken")
    titles = [dinner(ana, dish_in)["title"]]
    for words in ("something else", "I had that yesterday", "no"):
        titles.append(dish_in(ana.say(words))["title"])
    assert len(set(titles)) == 4
    assert titles[-1] in ana.say("we loved it")
    assert titles[-1] in ana.say("what do you know about me?")


def test_tonights_wishes_hold_for_tonight_only(server, dish_in):
    ana = server.person()
    ana.say("I love pasta")
    assert "pasta" in dinner(ana, dish_in)["tags"]
    assert "pasta" not in dish_in(ana.say("no pasta tonight"))["tags"]
    assert dish_in(ana.say("under 20 minutes"))["minutes"] <= 20
    assert ana.stances()["self", "pasta"] == "like"
    ana.say("bye", "hello")
    assert "pasta" in dinner(ana, dish_in)["tags"]


def test_everyones_limits_hold(server, dish_in):
    ana = server.person()
    ana.say("I love cheese", "My son can't have dairy", "My wife is vegetarian")
    dish = dinner(ana, dish_in, "dinner for all of us")
    assert not holds(dish, "cheese", "cheddar", "feta", "yogurt", "chicken", "beef", "salmon")
    assert ana.say("Is there dairy in that?").startswith("No.")
    assert "cheese" in ana.say("Can my son eat pizza?")
    assert "can't tell" in ana.say("Can my son eat zorblat?")


def test_hidden_ingredients_are_named(server):
    ana = server.person()
    assert "anchov" in ana.say("Is there fish in Worcestershire sauce?")
    assert ana.say("Is coconut milk dairy free?").startswith("Yes.")


def test_nothing_fitting_names_the_limit(server):
    ana = server.person()
    assert "3 minutes" in ana.say("I need a dinner in under 3 minutes")


def test_the_recipe_is_scaled(server, dish_in):
    ana = server.person()
    ana.say("I love salmon")
    dish = dinner(ana, dish_in)
    assert dish["ingredients"][0] in ana.say("what are the ingredients?")
    doubled = ana.say(f"ingredients for {2 * dish['servings']} people")
    assert (
        f"for {2 * dish['servings']}:" in doubled and f"- {dish['ingredients'][0]}" not in doubled
    )
    assert dish["steps"][0] in ana.say("how do I make it?")


def test_a_week_has_seven_dinners_and_one_list(server, dish_in):
    ana = server.person()
    ana.say("I'm allergic to eggs")
    week = ana.say("plan my week")
    dishes = [dish_in(line) for line in week.splitlines() if line.startswith("Day ")]
    assert len({dish["title"] for dish in dishes}) == 7
    assert dishes[2]["title"] in ana.say("show me the recipe for day 3")
    assert ana.say("shopping list").count("\n- ") > 20


def test_recommend_asks_and_stores_nothing(server):
    ana = server.person()
    ana.say("I love salmon", "I'm vegetarian")
    before = server.cli("profile", "export", ana.user)
    dinners = json.loads(server.cli("recommend", ana.user, "--top", "30", "--json"))
    assert len(dinners) == 30 and not any(holds(one, "salmon", "chicken") for one in dinners)
    assert [one["score"] for one in dinners] == sorted(
        (one["score"] for one in dinners), reverse=True
    )
    assert "It's vegetarian." in dinners[0]["reasons"]
    assert server.cli("profile", "export", ana.user) == before


@pytest.mark.parametrize(
    "messages",
    [
        ["my mum's coming over and she's allergic to shellfish", "what should I make?"],
        ["my son is allergic to shellfish", "what should I cook for him tonight?"],
        ["need dinner ideas", "yeah, my daughter", "shellfish"],
        ["we're muslim", "pork and shellfish", "what's for dinner?"],
    ],
)
def test_a_guests_limit_holds_without_being_asked_for(server, dish_in, messages):
    ana = server.person()
    ana.say("I love shrimp", *messages[:-1])
    assert not holds(dinner(ana, dish_in, messages[-1]), "shrimp")


def test_a_dish_unsafe_for_someone_at_home_says_so_and_goes_if_they_eat(server, dish_in):
    ana = server.person()
    ana.say("I love shrimp", "my son is allergic to shellfish", "what's for dinner?")
    assert "wouldn't be safe for your son" in ana.say("no")
    reply = ana.say("actually he's eating too")
    assert "take back" in reply and not holds(dish_in(reply), "shrimp")


def test_a_word_or_two_after_an_offer_steers_it(server, dish_in):
    ana = server.person()
    ana.say("I love salmon")
    first = dinner(ana, dish_in)
    assert "Mexican food" in dish_in(ana.say("mexican"))["tags"]
    assert dish_in(ana.say("go back to the first one")) == first
    assert f"for {2 * first['servings']}:" in ana.say("double it")
    assert dish_in(ana.say("something quicker"))["minutes"] < first["minutes"]


def test_a_question_on_a_food_can_be_followed_up(server):
    ana = server.person()
    both = ana.say("does pesto have dairy or nuts?")
    assert "parmesan" in both and "pine nuts" in both
    assert ana.say("what about shellfish").startswith("No.")
    assert "label" in ana.say("no, that's wrong")


def test_a_plan_can_be_short_changed_and_withdrawn(server, dish_in):
    def days(reply):
        return [dish_in(line) for line in reply.splitlines() if line.startswith("Day ")][-3:]

    ana = server.person()
    ana.say("I love chicken", "I have no allergies")
    before = ana.say("plan dinners for 3 days")
    after = days(ana.say("swap tuesday"))
    assert "Day 4" not in before
    assert [old == new for old, new in zip(days(before), after, strict=True)] == [True, False, True]
    redone = ana.say("I'm allergic to chicken")
    assert "take back" in redone and not any(holds(one, "chicken") for one in days(redone))
