import pytest
from hypothesis import given
from hypothesis import strategies as st

from messmate.corpus.exchanges import screened_exchanges
from messmate.corpus.rules import read_rules, rules_file
from messmate.corpus.screening import is_offensive, load_screen, presumes
from messmate.errors import MessmateError


def kept(*dialogue):
    return [reply for _, (reply,) in screened_exchanges([list(dialogue)], load_screen())]


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("My wife says the very same.", "speaks of itself"),
        ("Sorry, I’m at work right now.", "speaks of itself"),
        ("im sorry, i went through that once", "speaks of itself"),
        ("When I was small it snowed a lot.", "speaks of itself"),
        ("We have a boat on the lake.", "speaks of itself"),
        ("I really love olives on toast.", "speaks of itself"),
        ("Just got back from the gym.", "human life"),
        ("Same here, what a week.", "human life"),
        ("It has been raining here all day.", "human life"),
        ("Olives are the best snack.", "own taste"),
        ("Love a good thunderstorm at night.", "own taste"),
        ("Have you asked Priya about it?", "name or unknown word"),
        ("have you asked john about it ?", "name or unknown word"),
        ("is it warm in texas now ?", "name or unknown word"),
        ("Denver is lovely in the spring.", "name or unknown word"),
        ("That sounds realy exhuasting for you.", "name or unknown word"),
        ("Call 555 0100 for some help.", "private detail"),
        ("Have a look at example.org for that.", "private detail"),
        ("Where do you live these days?", "private detail"),
        ("That is a shitty thing to do.", "offensive"),
        ("You should pray about it.", "touchy subject"),
        ("Good for you!", "too short"),
        ("That is so nice :) well done", "unreadable"),
        ("That sounds good {slot} well done.", "unreadable"),
    ],
)
def test_what_a_reply_must_never_be(reply, fault):
    screen = load_screen()
    assert screen.fault(screen.tidy(reply)) == fault


@pytest.mark.parametrize(
    "reply",
    [
        "I'm so sorry to hear that. What happened next?",
        "I hope the move goes smoothly.",
        "Oh my goodness, that sounds exhausting.",
        "Do you cook chicken breast with ginger?",
        "Shiitake mushrooms suit a slow broth.",
        "Ferrets are curious little animals, aren't they?",
    ],
)
def test_a_reply_that_anyone_could_say_is_kept(reply):
    assert kept("Here is some news.", reply) == [reply]


def test_a_reply_that_needs_its_own_dialogue_is_dropped():
    assert not kept("Was the climb hard?", "Yes, the last mile was steep.")
    assert not kept("What do you do all day?", "Paperwork and long meetings.")
    assert not kept("Any pets in the flat?", "Mostly fish. Some snails.")
    assert not kept("Any pets in the flat?", "Small fish and some snails.")
    assert not kept("Storms are scary.", "Luckily the roof stayed on.")
    assert kept("My violin cracked.", "Oh no.", "So sad.", "Is a violin hard to mend?") == []
    assert kept("Hello.", "Hi.", "My violin cracked.", "Is a violin hard to mend?")


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("wow ! ! i m glad , thats great", "Wow! I'm glad, that's great."),
        ("nice . what do u grow", "Nice. What do you grow?"),
        ("what a day", "What a day."),
        ("you do n't say.\"", "You don't say."),
    ],
)
def test_tidying(typed, tidied):
    assert load_screen().tidy(typed) == tidied


@pytest.mark.parametrize(
    "text",
    [
        *("FUUUCK this", "f*ck off", "sh1t", "f u c k", "what an a$$hole", "ｂｉｔｃｈ", "s***"),
        *("you’re so stupid", "kill yourself", "nice breasts", "pork butt, you idiot"),
    ],
)
def test_offensive(text):
    assert is_offensive(text)


@pytest.mark.parametrize(
    "text",
    [
        *("ginger", "chicken breast", "shiitake", "shitake", "cocktail", "Scunthorpe", "pork butt"),
        *(
            "jerk chicken",
            "spotted dick",
            "sea bass",
            "cumin",
            "rapeseed oil",
            "grapes",
            "crackers",
        ),
        *("kaffir lime", "cockles", "spicy", "Maine Coon", "a classic assignment", "I hate yogurt"),
    ],
)
def test_innocent(text):
    assert not is_offensive(text)


@pytest.mark.parametrize(
    ("reply", "never_said", "said"),
    [
        ("How is he doing now?", "My sister is ill", "My brother is ill"),
        ("Is she any better?", "I feel ill", "My aunt is ill"),
        ("Are they any good?", "I bought a hat", "I bought boots"),
        ("Does your son enjoy it?", "I like chess", "My sons like chess"),
        ("Is the big interview soon?", "I'm nervous", "Interviews make me nervous"),
        ("Congratulations on the house!", "I bought a bike", "I bought a house"),
        ("I'm sorry for your loss.", "I lost at chess", "My hamster died"),
        ("Where did you go?", "I like hiking", "I went hiking"),
        ("I'm sorry to hear that.", "I have a dog", "My dog is sick"),
    ],
)
def test_a_reply_may_refer_only_to_what_was_said(reply, never_said, said):
    assert presumes(reply, [never_said])
    assert not presumes(reply, ["Hello!", said])


@pytest.mark.parametrize("curated", [False, True])
def test_a_reply_may_not_repeat_its_prompt_s_subject_to_someone_else(curated):
    reply, prompt = "What kind of puppy is it?", "I have a puppy"
    assert presumes(reply, ["I have a kitten"], prompt, curated)
    assert not presumes(reply, ["I adore puppies"], prompt, curated)


def test_a_designer_s_pronoun_needs_its_person_only_if_the_prompt_had_one():
    assert presumes("How is she?", ["My dad is ill"], "my mom is ill", curated=True)
    assert not presumes("A baker quit. She was tired.", ["Joke please"], "a joke", curated=True)


def test_cheer_does_not_answer_bad_news():
    assert presumes("Oh, that sounds like fun!", ["I burned the toast"])
    assert not presumes("Oh, that sounds like fun!", ["I built a raft"])


def test_a_stranger_s_remark_answers_only_its_own_prompt():
    reply, prompt = "Ferrets sleep most of the day.", "I just adopted a ferret"
    assert not presumes(reply, ["I adopted a ferret!"], prompt)
    assert presumes(reply, ["Ferrets smell"], prompt)


def test_an_open_question_presumes_nothing():
    assert not presumes("What is your favorite film?", ["I'm bored"], "So bored")


@given(st.text())
def test_any_text_is_tidied_into_one_line_and_judged(text):
    screen = load_screen()
    reply = screen.tidy(text)
    assert "\n" not in reply
    assert screen.fault(reply) or not is_offensive(reply)


def test_a_broken_pattern_is_named(tmp_path):
    path = tmp_path / "filters.yml"
    path.write_text(rules_file().read_text().replace("- same here|", "- (same here|"))
    with pytest.raises(MessmateError, match=r"never\.human life: .\(same here"):
        read_rules(path)
