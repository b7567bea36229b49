"""A pack as its reader leaves it, before it meets the graph."""

from dataclasses import dataclass, field

from messmate.settings import Settings


class PackSettings(Settings):
    section = "packs"

    open_food_facts_url: str = "https://static.openfoodfacts.org/data/taxonomies/ingredients.json"
    wordnet_folder: str = "/usr/share/wordnet"


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    names: tuple[str, ...]  # its own name first
    parents: tuple[str, ...] = ()  # ids
    about: str = ""
    food: bool = False
    natural: bool = False  # an animal, plant or substance, which may well be eaten
    abstract: bool = False


@dataclass(frozen=True)
class Pack:
    name: str
    credit: str
    entries: dict[str, Entry]
    # Ids by folded name, the commonest sense first, where the pack has more than one to a name.
    senses: dict[str, list[str]] = field(default_factory=dict)
    all_food: bool = False  # then a shared name is proof enough that two foods are one
