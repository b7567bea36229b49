"""Following a story over several turns, against the real servers."""

import re

import pytest

from messmate import paths
from messmate.files import yaml_files
from messmate.knowledge.threads import read_threads

SYMPATHY = r"(?i)sorry|sad\b|shame|hard|rough|frustrat|annoy|worry"
CHEER = r"(?i)glad|great|good to hear|lovely|exciting|congratul"


@pytest.fixture(scope="module")
def threads():
    files = yaml_files(paths.knowledge() / "threads")
    return {thread.about: thread for path in files for thread in read_threads(path)}


def offered(server, person, message):
    reply = server.post(sender=person.name, message=message, explain=True).json()
    return " ".join(
        one["text"] for sent in reply for one in sent.get("custom", {}).get("ranking", [])
    )


def test_a_bare_answer_keeps_the_subject(server, threads):
    ana = server.person()
    ana.say("I PASSED MY DRIVING TEST")
    texts = offered(server, ana, "third try!!!")
    assert any(question in texts for question in threads["passing the driving test"].ask)


def test_advice_is_about_the_subject_under_way(server, threads):
    ana = server.person()
    reply = ana.say("my roommate is driving me insane", "how do i bring it up without a fight")
    assert any(advice in reply for advice in threads["roommate trouble"].advice)


def test_a_decision_is_left_to_the_user(server):
    reply = server.person().say("my brother wants me to stay for the weekend, should i go")
    assert "don't know" in reply


def test_a_change_of_subject_closes_the_thread(server):
    ana = server.person()
    ana.say("me and my girlfriend broke up last week", "can we talk about something lighter?")
    assert "breakup" not in offered(server, ana, "the blue one")


@pytest.mark.parametrize(
    "message",
    [
        "gonna crash, night",
        "moms coming gtg",
        "A customer has just come in. Have a blessed day.",
        "I'll sign up now. Wish me luck.",
    ],
)
def test_a_sign_off_gets_no_further_question(server, message):
    assert "?" not in server.person().say("I was at the library", message)


@pytest.mark.parametrize(
    ("message", "right", "wrong"),
    [
        ("My dad has dementia and today he thought I was his brother", SYMPATHY, CHEER),
        ("yo i just failed my driving test lol", SYMPATHY, CHEER),
        ("fixed one leak and found two more, ugh", SYMPATHY, CHEER),
        (
            "3-2 and i scored the last one, so proud",
            CHEER + "|proud|well done|achievement",
            SYMPATHY,
        ),
    ],
)
def test_news_is_taken_in_the_right_spirit(server, message, right, wrong):
    texts = offered(server, server.person(), message)
    assert re.search(right, texts) and not re.search(wrong, texts)


@pytest.mark.parametrize(
    ("message", "mirrored"),
    [
        ("me and my cousin are building a fort", "you and your cousin are building a fort"),
        ("My aunt thinks I'll regret the tattoo", "you'll regret the tattoo"),
        ("been varnishing the old canoe all morning", "you've been varnishing the old canoe"),
    ],
)
def test_words_are_said_back_from_the_other_side(server, message, mirrored):
    assert mirrored in offered(server, server.person(), message)


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("its a parking lot. you know any jokes", r"(?i)\?.+|joke"),
        ("She knits and solves murders. Can you suggest a book for me?", "Hitchhiker|Christie"),
        ("Do you know how to keep slugs away?", "how to keep slugs away"),
    ],
)
def test_a_request_is_heard_inside_a_longer_message(server, message, answer):
    assert re.search(answer, server.person().say(message))


def test_no_more_is_asked_of_someone_who_has_no_more_to_tell(server):
    texts = offered(server, server.person(), "nothing more to tell, my van is parked outside")
    assert texts and not re.search(r"(?i)(tell me|hear) more|go on", texts)
