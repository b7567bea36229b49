from datetime import datetime, timedelta, timezone

from hypothesis import given
from hypothesis import strategies as st

from messmate.dialogue.learning import learn
from messmate.graph.profile import Profile
from messmate.language.reading import DietStatement, Fact, Preference, Reading, Sentence

START = datetime(2026, 1, 1, tzinfo=timezone.utc)


def told(*readings):
    profile = Profile("rest:ana")
    for minute, reading in enumerate(readings):
        learn(profile, reading, START + timedelta(minutes=minute))
    return profile


def taste(concept, stance, words="", **more):
    said = Preference(concept=concept, text=concept, stance=stance, **more)
    return Reading(sentences=[Sentence(text=words)], preferences=[said])


STANCES = st.sampled_from(["like", "dislike", "mentioned", "avoid"])


@given(st.lists(st.builds(taste, st.just("peanut"), STANCES, fleeting=st.booleans())))
def test_nothing_that_is_learned_lifts_an_allergy(later):
    kept = told(taste("peanut", "avoid", medical=True), *later).tastes["self", "peanut"]
    assert (kept.stance, kept.medical) == ("avoid", True)


def test_a_mention_or_a_wish_leaves_a_stance_alone():
    profile = told(
        taste("pasta", "like", "I love pasta"),
        taste("pasta", "mentioned"),
        taste("pasta", "dislike", fleeting=True),
    )
    kept = profile.tastes["self", "pasta"]
    assert (kept.stance, kept.evidence.words, kept.evidence.at) == ("like", "I love pasta", START)


def test_a_new_way_of_eating_replaces_the_old_but_not_other_diets():
    readings = [
        Reading(diets=[DietStatement(diet=diet)]) for diet in ("vegan", "halal", "pescatarian")
    ]
    assert {diet for _, diet in told(*readings).diets} == {"halal", "pescatarian"}


def test_a_single_fact_is_replaced_and_a_pet_keeps_its_name():
    facts = [
        Fact(kind="home", value="Leeds", single=True),
        Fact(kind="pet", value="dog", called="Biscuit"),
        Fact(kind="home", value="York", single=True),
        Fact(kind="pet", value="dog"),
    ]
    profile = told(*(Reading(facts=[fact]) for fact in facts))
    assert {key: fact.called for key, fact in profile.facts.items()} == {
        ("home", "York"): "",
        ("pet", "dog"): "Biscuit",
    }
