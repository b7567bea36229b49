"""Opens the kitchen, working out the menu only when its sources have changed."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from messmate.dinner.dishes import Analyst
from messmate.dinner.kitchen import Kitchen
from messmate.dinner.menu import Menu
from messmate.dinner.safety import Safety, safety_key
from messmate.dinner.settings import DinnerSettings
from messmate.files import cached, digest
from messmate.graph.store import GraphStore
from messmate.knowledge.concept_files import load_ontology, ontology_key
from messmate.knowledge.concepts import Ontology
from messmate.knowledge.recipe_files import load_recipes, recipes_key
from messmate.knowledge.recipes import Recipe

_MENU_CODE = ("dishes", "ingredients", "loading", "menu", "postings", "words")


def load_kitchen(store: GraphStore | None = None) -> Kitchen:
    """The bot's own recipes and those imported into `store`. Cheap enough to call every turn."""
    revision = store.revision() if store else ""
    return _kitchen(store if revision else None, revision, DinnerSettings.load())


def sync_knowledge(store: GraphStore) -> None:
    """Mirrors the bot's concepts and own recipes into the graph, if they have changed."""
    store.sync(load_ontology(), load_kitchen().linked_recipes(), _knowledge_key())


def build_menu(recipes: Iterable[Recipe], ontology: Ontology) -> Menu:
    """Of two recipes with one id, the later stays."""
    analyst = Analyst(ontology, Safety(ontology))
    return Menu([analyst.analyse(recipe) for recipe in {r.id: r for r in recipes}.values()])


@lru_cache(maxsize=2)
def _kitchen(store: GraphStore | None, revision: str, settings: DinnerSettings) -> Kitchen:
    def build() -> Menu:
        return build_menu([*load_recipes(), *(store.recipes() if store else ())], load_ontology())

    menu = cached("menu", digest([], _knowledge_key(), revision), build)
    return Kitchen(menu, load_ontology(), settings)


@cache
def _knowledge_key() -> str:
    code = [Path(__file__).with_name(f"{module}.py") for module in _MENU_CODE]
    return digest(code, ontology_key(), recipes_key(), safety_key())
