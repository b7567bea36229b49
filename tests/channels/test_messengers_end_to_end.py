"""The real bot, set up from credentials.yml alone, between stand-ins for Slack and Telegram."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.support.messengers import Slack, Telegram, eventually, number


def words(messages):
    return "\n".join(message["text"] for message in messages)


def test_telegram_from_start_to_dinner_by_buttons(connected, stances):
    telegram, ana = connected.telegram, number()
    assert telegram.say(ana, "/start")
    telegram.say(ana, "I love salmon and lemon, but I'm allergic to peanuts")
    assert stances(f"telegram:{ana}") == {"salmon": "like", "lemon": "like", "peanut": "avoid"}
    reply = telegram.say(ana, "What should I have for dinner?")[-1]
    for _ in range(3):
        if "No" in [key["text"] for key in telegram.buttons(reply)]:
            reply = telegram.press(ana, reply, "No")[-1]
    another = telegram.press(ana, reply, "Something else")[-1]
    telegram.press(ana, another, "Yes")
    meals = connected.store.profile(f"telegram:{ana}").meals
    assert len({recipe for recipe, outcome in meals if outcome == "offered"}) == 2
    assert len(telegram.called("getMe")) == 1


def test_a_redelivered_update_is_answered_and_taught_once(connected, stances):
    telegram, ana = connected.telegram, number()
    update = {"update_id": number(), "message": telegram.message(ana, "I love olives")}
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda _: telegram.deliver(**update).ok, range(4)))
    telegram.say(ana, "I hate olives")
    assert telegram.replies(**update) == []
    assert stances(f"telegram:{ana}") == {"olive": "dislike"}
    talk = json.loads(connected.cli("profile", "export", f"telegram:{ana}"))["conversation"]
    said = [one["text"] for one in talk if one["speaker"] == "user"]
    assert said == ["I love olives", "I hate olives"]


def test_a_telegram_group_has_a_profile_a_person_and_hears_none(connected, stances):
    telegram, ana, ben, group = connected.telegram, number(), number(), -number()
    telegram.say(ana, "My name is Anastasia. I'm allergic to sesame and I love mango.")
    telegram.say(ana, "@MessmateBot I like tacos", group)
    telegram.say(ben, "@MessmateBot I hate tacos", group)
    assert stances(f"telegram:{ana}") == {"sesame": "avoid", "mango": "like", "taco": "like"}
    assert stances(f"telegram:{ben}") == {"taco": "dislike"}
    for text in ("/start", "What do you know about me?", "What am I allergic to?", "Dinner?"):
        assert telegram.say(ana, text, group)
    heard = words(telegram.called("sendMessage", chat_id=group)).lower()
    assert not [secret for secret in ("anastasia", "sesame", "like mango") if secret in heard]
    assert "sesame" in words(telegram.say(ana, "What do you know about me?"))


def test_a_private_allergy_is_neither_named_nor_lifted_in_a_group(connected, stances):
    telegram, ana, group = connected.telegram, number(), -number()
    telegram.say(ana, "I'm allergic to sesame")
    assert "avoid" not in words(telegram.say(ana, "I love sesame", group))
    assert telegram.buttons(telegram.say(ana, "I'm not allergic to sesame anymore")[-1])
    assert "sesame" not in words(telegram.say(ana, "yes", group))
    assert stances(f"telegram:{ana}") == {"sesame": "avoid"}


def test_slack_teaches_once_and_recites_only_in_private(connected, stances):
    slack, ana, ben, room = connected.slack, f"U{number()}", f"U{number()}", f"C{number()}"
    for retry, event in enumerate(slack.mention(ana, "I love mac &amp; cheese", room) * 2):
        assert slack.deliver(event, retry).ok
    slack.deliver(slack.mention(ben, "I hate olives", room)[1])
    slack.deliver(slack.event(ana, "I'm allergic to sesame"))
    slack.deliver(slack.mention(ana, "What do you know about me?", room)[1])
    slack.deliver(slack.event(ana, "What do you know about me?"))
    eventually(lambda: "cheese" in words(slack.posts(f"D{ana}")))
    assert sorted(stances(f"slack:{ana}").values()) == ["avoid", "like"]
    assert eventually(lambda: stances(f"slack:{ben}")) == {"olive": "dislike"}
    assert "sesame" not in words(slack.posts(room))


def test_a_long_recipe_arrives_whole_on_both(connected, tmp_path):
    steps = [f"Stir pot {pot} <!channel> & wait until it is thick and glossy." for pot in range(90)]
    recipe = {
        "@type": "Recipe",
        "name": "Endless Lentil Stew",
        "recipeCategory": "Dinner",
        "recipeIngredient": ["2 cups lentils", "1 onion", "2 carrots"],
        "recipeInstructions": steps,
    }
    (tmp_path / "stew.json").write_text(json.dumps(recipe))
    connected.cli("recipes", "import", str(tmp_path / "stew.json"))
    slack, ana, ask = connected.slack, f"U{number()}", "Show me the recipe for Endless Lentil Stew"
    slack.deliver(slack.event(ana, ask))
    eventually(lambda: "pot 89 " in words(slack.posts(f"D{ana}")))
    assert "<!" not in words(slack.posts(f"D{ana}"))
    for pieces in (slack.posts(f"D{ana}"), connected.telegram.say(number(), ask)):
        assert len(words(pieces)) > 4096
        assert all(f"Stir pot {pot} " in words(pieces) for pot in range(90))


def test_the_log_holds_no_secret_and_no_message(connected):
    connected.telegram.faults = ["refuse"]
    connected.telegram.say(number(), "I love rutabaga")
    log = connected.log.read_text()
    assert "bot was blocked" in log
    assert not [
        one for one in (Telegram.TOKEN, Slack.TOKEN, Slack.SECRET, "rutabaga") if one in log
    ]
