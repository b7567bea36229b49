"""How Wikidata is reached, and how much is taken from it."""

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from messmate.settings import Settings


class WikidataSettings(Settings):
    section = "wikidata"

    contact: str = Field("", regex=r"^[ -~]*$")  # an e-mail or web address; without it, off
    url: str = "https://www.wikidata.org/w/api.php"
    timeout: PositiveFloat = 15.0  # seconds
    pause: NonNegativeFloat = 0.5  # seconds between two requests
    maxlag: PositiveInt = 5
    retry_seconds: PositiveFloat = 5.0  # the first wait after a failure; it then doubles
    lease_seconds: PositiveFloat = 120.0  # until a job whose server died is given to another
    queue_limit: PositiveInt = 2000  # with this many jobs waiting, chat adds no more

    # A budget is the most entities that a bot takes for one concept.
    expansion_budget: NonNegativeInt = 25
    ontology_budget: NonNegativeInt = 40
    ontology_degrees: NonNegativeInt = 4
    sibling_budget: NonNegativeInt = 20
    preload_budget: NonNegativeInt = 100
    preload_degrees: NonNegativeInt = 2
