import pytest

from messmate.language.names import find


def concepts(reader, text):
    return {p.concept for p in reader.read(text, sentiment=False).preferences if p.linked}


@pytest.mark.parametrize(
    ("said", "word", "kind"),
    [
        ("I love roast turkey", "turkey", "food"),
        ("I love turkey", "turkey", "food"),
        ("I went to Turkey last summer", "turkey", "country"),
        ("i want to visit turkey", "turkey", "country"),
        ("I ate an apple", "apple", "fruit"),
        ("my favorite color is orange", "orange", "color"),
        ("I peeled an orange for a snack", "orange", "fruit"),
        ("I roasted a squash", "squash", "vegetable"),
        ("we fed the ducks at the pond", "duck", "animal"),
        ("I love chips", "chip", "food"),
        ("I dropped a chip", "chip", "food"),
        ("my laptop has the new chips from Intel", "chip", "technology"),
        ("I love dates", "date", "fruit"),
        ("I like dates on my porridge", "date", "fruit"),
        ("I have a date tonight", "date", "activity"),
        ("I love squash", "squash", "vegetable"),
        ("I play squash on Mondays", "squash", "sport"),
        ("we saw a flock of turkeys", "turkey", "bird"),
        ("I love chicken", "chicken", "food"),
        ("I love apple", "apple", "fruit"),
        ("I love Apple, their phones are great", "apple", "technology"),
        ("I love country", "country", "music"),
        ("I love this country", "country", "place"),
        ("I want to visit another country", "country", "place"),
    ],
)
def test_context_picks_the_sense(reader, ontology, said, word, kind):
    (found,) = [p for p in reader.read(said, sentiment=False).preferences if word in p.text.lower()]
    assert ontology.is_a(found.concept, kind)


@pytest.mark.parametrize(
    ("said", "wrong"),
    [
        ("I love peanut butter", "butter"),
        ("I hate ice cream", "cream"),
        ("I love hot dogs", "dog"),
        ("Apple makes good phones and laptops", "apple"),
        ("I like Taco Bell", "taco"),
        ("I bought gluten free bread", "gluten"),
        ("I love the beach", "peach"),
        ("I like batter", "butter"),
        ("I hate beats", "beet"),
        ("I like pastel", "pasta"),
        ("I love the desert", "dessert"),
        ("I love salons", "salmon"),
        ("I love my chickadee", "chicken"),
        ("I met Tomas", "tomato"),
        ("I met Carron", "carrot"),
        ("I like salumi", "salami"),
        ("I'm running late", "running"),
        ("we're running out of rice", "running"),
        ("I quit cold turkey", "turkey"),
    ],
)
def test_a_phrase_is_not_taken_for_another(reader, said, wrong):
    assert wrong not in concepts(reader, said)


def test_text_is_the_words_as_typed(reader):
    reading = reader.read("😀 I don’t like  Grilled Brocoli!", sentiment=False)
    assert [(p.concept, p.text) for p in reading.preferences] == [("broccoli", "Grilled Brocoli")]


def test_an_unknown_food_still_rules_out_what_it_names(reader, summary):
    assert summary(reader.read("I'm allergic to pecan brittle bars")) >= {"allergy pecan"}


@pytest.mark.parametrize(
    ("words", "name"),
    [("Tomatoes", "tomato"), ("anchovies", "anchovy"), ("bay leaves", "bay leaf"), ("as", None)],
)
def test_names_are_found_in_the_plural(ontology, words, name):
    found = find(ontology, words)
    assert (found.name if found else None) == name
