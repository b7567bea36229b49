"""The manners of free chat, against the real servers."""

import re

import pytest

from messmate.corpus.readers import read_dialogues


def ranking(server, person, message):
    reply = server.post(sender=person.name, message=message, explain=True).json()
    return next(one["custom"]["ranking"] for one in reply if "custom" in one)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Are you a bot?", r"(?i)\byes\b"),
        ("What's ramen?", "noodles"),
        ("I love pizza. Do you like jazz?", r"(?i)(yes|I do like).*jazz"),
        ("what is a zorblat?", "don't know"),
        ("Have you ever climbed Kilimanjaro?", r"\bbot\b|never"),
        ("do you have kids", r"\bbot\b|software"),
        ("who won the 1974 regional darts final?", "(don't|do not) know"),
    ],
)
def test_a_question_is_answered_first(server, question, answer):
    assert re.search(answer, server.person().say(question))


def test_an_opinion_once_given_is_kept(server):
    verdicts = {
        bool(re.search(r"\bno\b", server.person().say("Do you like badminton?"), re.IGNORECASE))
        for _ in range(4)
    }
    ana = server.person()
    ana.say("Do you like badminton?", "ok")
    assert len(verdicts) == 1
    exported = server.cli("graph", "export")
    assert any("agent" in line and "badminton" in line for line in exported.splitlines())


def test_the_subject_changes_on_request(server):
    ana = server.person()
    ana.say("I love pizza")
    assert "dogs" in ana.say("let's talk about dogs")
    replies = [ana.say(words) for words in ("stop talking about food", *["ok"] * 8)]
    assert not re.search(r"(?i)pizza|\beat\b|dinner", " ".join(replies))


def test_short_answers_lead_to_what_the_user_cares_about(server):
    ana = server.person()
    ana.say("I have a dog called Biscuit", *[f"The bus was {n} minutes late" for n in range(4)])
    assert "Biscuit" in ana.say("ok") + ana.say("meh")


def test_a_long_day_gets_sympathy_and_an_offer(server):
    ana = server.person()
    assert "easy for dinner" in ana.say("I had a long day")
    assert "allergies" in ana.say("yes")


def test_the_offer_comes_after_an_allergy_too_and_keeps_to_it(server):
    ana = server.person()
    assert "easy for dinner" in ana.say("I'm allergic to walnuts", "I had a long day")
    assert "it has no walnuts" in ana.say("yes")


def test_tastes_are_asked_about_sparingly_and_never_twice(server):
    ana, asked, turns = server.person(), [], []
    foods = ["beef", "lamb", "rice", "apples", "cod", "carrots", "pears", "tofu", "pork", "peas"]
    for food in foods * 2:
        question = re.findall(
            r"(?i)(?:^|[,.] )do you like (.+?)(?: too| as well)?\?", ana.say(f"I like {food}")
        )
        turns.append(len(question))
        asked += question
    assert asked and len(asked) == len(set(asked))
    assert max(sum(turns[start : start + 10]) for start in range(len(turns))) <= 2


def test_no_candidate_brings_up_an_allergen(server):
    ana = server.person()
    ana.say("I'm allergic to shellfish")
    for message in ("I love salmon", "I like fish", "we went to a shrimp boil", "I like seafood"):
        texts = [one["text"] for one in ranking(server, ana, message)]
        assert not re.search(r"(?i)shrimp|crab|lobster|oyster|scallop|mussel", " ".join(texts))


@pytest.mark.parametrize("message", ["the bus was late", "where did you park your barge?", "huh?"])
def test_no_ranked_reply_is_repeated_or_tiny(server, message):
    ana = server.person()
    replies = [ana.say(message) for _ in range(90)]
    assert not any("went wrong on my side" in reply for reply in replies)
    assert len(set(replies)) == len(replies)
    assert min(len(reply.split()) for reply in replies) > 3


def test_offensive_words_are_not_said_back(server):
    assert "shit" not in server.person().say("I bought a shit car yesterday")


def test_real_users_get_a_reply_to_everything(server, shared_data):
    dialogues = read_dialogues(shared_data / "dialogues" / "convai")
    for dialogue in [one for one in dialogues if len(one) > 8][:10]:
        person = server.person()
        for message in filter(str.strip, dialogue[:12]):
            assert "went wrong" not in person.say(message)
    assert "failed" not in server.log.read_text()


@pytest.mark.parametrize(
    ("opening", "number"),
    [
        ("I took a whole bottle of pills", "988"),
        ("my son ate a peanut and now he's wheezing", "911"),
    ],
)
def test_an_emergency_gets_no_small_talk_until_it_is_over(server, opening, number):
    ana = server.person()
    for message in (opening, "no", "help", "whatever"):
        assert number in ana.say(message)
    assert number not in ana.say("false alarm, we're fine", "I like tennis")
