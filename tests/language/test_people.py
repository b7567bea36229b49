from datetime import datetime, timezone

import pytest

from messmate.dialogue.learning import learn
from messmate.dinner.diners import limits_of
from messmate.graph.profile import Profile
from messmate.language.context import resolve
from messmate.language.reading import Context


@pytest.mark.parametrize(
    ("said", "role", "name", "limit"),
    [
        ("my friend Sam, he's vegan", "friend", "Sam", "vegan"),
        ("I have a friend called Sam who is vegan", "friend", "Sam", "vegan"),
        ("my roommate Priya can't eat eggs", "roommate", "Priya", "egg"),
        ("my daughter Emma is allergic to fish", "daughter", "Emma", "fish"),
        ("Emma, my daughter, is allergic to fish", "daughter", "Emma", "fish"),
        ("Emma is my daughter and she's allergic to fish", "daughter", "Emma", "fish"),
        ("my son Leo is vegan and my son Max likes ham", "son", "Leo", "vegan"),
    ],
)
def test_a_person_is_found_by_name_and_by_role(reader, ontology, said, role, name, limit):
    profile = Profile("test:ana")
    reading = resolve(reader.read(said, sentiment=False), Context(), ontology)
    learn(profile, reading, datetime(2000, 1, 1, tzinfo=timezone.utc))
    assert profile.holders()[1:] == [role]
    for person in (name, f"my {role}"):
        limits = limits_of(profile, [person])
        assert limits.avoided | limits.diets == {limit}


def test_a_friend_without_a_name_is_no_fact(reader):
    assert not reader.read("my friend loves sushi", sentiment=False).facts
