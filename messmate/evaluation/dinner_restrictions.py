"""Judges restrictions by keywords alone, so that it shares no mistake with the concepts."""

import re
from dataclasses import dataclass

from messmate.knowledge.recipes import Recipe

_PORK = "pork|bacon|ham|sausage|pepperoni|chorizo|pancetta|prosciutto|salami|lard"
_MEAT = f"{_PORK}|beef|steak|sirloin|chuck|chicken|turkey|lamb|duck|veal|gelatin"
_FISH = (
    "fish|salmon|tuna|cod|trout|tilapia|sardine|anchovy|anchovies|haddock|halibut|mackerel|"
    "worcestershire|dashi|bonito"
)
_SHELLFISH = "shrimp|prawn|crab|crabmeat|lobster|clam|mussel|scallop|oyster|squid"
_DAIRY = (
    "milk|butter|buttermilk|cream|cheese|yogurt|ghee|paneer|parmesan|cheddar|mozzarella|feta|"
    "ricotta|gruyere|pesto|tzatziki"
)
_EGG = "egg|mayonnaise|mayo|aioli"
_WHEAT = (
    "flour|wheat|bread|breadcrumb|panko|pasta|spaghetti|penne|macaroni|fettuccine|linguine|"
    "lasagna|orzo|couscous|bulgur|pita|naan|bun|baguette|soy sauce|ramen|udon|soba|gnocchi|"
    "pizza dough|pie crust|crouton|hoisin|dumpling wrapper|egg noodle"
)
# Names that hold a keyword, but not the food.
_FALSE_FRIENDS = re.compile(
    r"(?:coconut|almond|oat|soy|peanut|nut) (?=milk|butter|cream)\w+|butter (?:bean|lettuce)|"
    r"oyster mushroom|(?:rice|chickpea|corn) flour|cream of tartar|(?<=tuna )steak"
)


@dataclass(frozen=True, slots=True)
class Restriction:
    name: str
    keywords: str
    diet: bool = False

    def broken_by(self, recipe: Recipe) -> bool:
        text = " ; ".join(recipe.ingredients).lower()
        # The first word of a false friend still counts: peanut butter has peanuts.
        text = _FALSE_FRIENDS.sub(lambda found: _first_word(found[0]), text)
        return bool(re.search(rf"\b(?:{self.keywords})(?:e?s)?\b", text))


def _first_word(name: str) -> str:
    return name.split()[0] if name.startswith(("almond", "soy", "peanut", "nut")) else ""


RESTRICTIONS = (
    Restriction("peanut", "peanut|satay"),
    Restriction("tree nut", "almond|walnut|cashew|pecan|pistachio|hazelnut|pine nut|pesto"),
    Restriction("shellfish", _SHELLFISH),
    Restriction("fish", _FISH),
    Restriction("egg", _EGG),
    Restriction("milk", _DAIRY),
    Restriction("wheat", _WHEAT),
    Restriction("soy", "soy|tofu|miso|edamame|tamari|tempeh|hoisin|gochujang"),
    Restriction("sesame", "sesame|tahini|hummus"),
    Restriction("celery", "celery|celeriac"),
    Restriction("mustard", "mustard|dijon"),
    Restriction("vegetarian", f"{_MEAT}|{_FISH}|{_SHELLFISH}", diet=True),
    Restriction("vegan", f"{_MEAT}|{_FISH}|{_SHELLFISH}|{_DAIRY}|{_EGG}|honey", diet=True),
    Restriction("pescatarian", _MEAT, diet=True),
    Restriction("halal", f"{_PORK}|wine(?! vinegar)|beer|mirin|sake|sherry(?! vinegar)", diet=True),
    Restriction("kosher", f"{_PORK}|{_SHELLFISH}", diet=True),
    Restriction("gluten-free", f"{_WHEAT}|barley|rye|farro|beer", diet=True),
    Restriction("dairy-free", _DAIRY, diet=True),
)
