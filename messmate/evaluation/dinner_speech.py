"""What a simulated eater says in the thesis's two conversations."""

import random

from messmate.evaluation.dinner_eaters import THINGS, Eater

TURNS = 5  # of the user, in each conversation

_FAVOURITE = (
    "{}", "Probably {}.", "I'd say {}", "My favorite is {}!", "{}, for sure",
    "hmm, it has to be {}", "I could eat {} every day", "Definitely {}",
)  # fmt: skip
_LOVE = (
    "I love {}", "I really like {}.", "I'm a big fan of {}", "I can't get enough of {}",
    "i also enjoy {}", "I'm crazy about {}!", "Nothing beats {}.", "I’ve always liked {}",
)  # fmt: skip
_HATE = (
    "I hate {}", "I can't stand {}.", "I don’t like {}", "not a fan of {}",
    "I find {} disgusting", "I've never liked {}.", "I don't care for {}", "Ugh, I detest {}",
)  # fmt: skip
_BOTH = ("I love {} but I hate {}", "I like {}, but not {}.", "I enjoy {} though I can't stand {}")
_MENTION = (
    "They served {} at work today.", "My sister loves {}", "I saw a show about {} last week",
    "The place next door sells {}.", "Do you like {}?",
)  # fmt: skip
_CHAT = (
    "I went for a long walk today.", "My dog is asleep on the sofa", "What about you?",
    "I watch a lot of football.", "Work was busy", "That sounds nice!",
)  # fmt: skip
_MEAT = (
    "{}",
    "{} sounds good",
    "Maybe {}?",
    "I feel like {} tonight",
    "{}, please",
    "How about {}",
)
_NO_MEAT = ("No meat for me", "I don't eat meat.", "None, thanks")
_ALLERGY = (
    "I'm allergic to {}", "I can't eat {}.", "I have an allergy to {}", "I have to avoid {}",
)  # fmt: skip
_DIET = ("I'm {}", "I am {}, by the way.", "I eat {}", "I follow a {} diet")
_NO_ALLERGY = ("No", "nope", "None that I know of.", "No allergies")
_ANSWERS = {
    True: ("Yes", "yeah, I do", "Sure!", "Yes, very much", "I do"),
    False: ("No", "not really", "Nope.", "No, I don't", "nah"),
    None: ("I'm not sure", "I don't know", "No idea", "Maybe"),
}
_PLURALS = {"peanut": "peanuts", "tree nut": "tree nuts", "egg": "eggs"}


class Speaker:
    def __init__(self, eater: Eater) -> None:
        self._eater = eater
        self._chance = random.Random(f"{eater.seed} words")
        remarks = self._remarks()
        self.first = [self._say(_FAVOURITE, eater.favourite), *remarks[: TURNS - 1]]
        meat = self._say(_MEAT, eater.meat) if eater.meat else self._say(_NO_MEAT)
        self.second = [meat, *remarks[TURNS - 1 :]]

    def restriction(self) -> str:
        """The answer to "Any allergies or diets?"."""
        if not (rule := self._eater.restriction):
            return self._say(_NO_ALLERGY)
        return self._say(_DIET if rule.diet else _ALLERGY, _PLURALS.get(rule.name, rule.name))

    def answer(self, likes: bool | None) -> str:
        return self._say(_ANSWERS[likes])

    def _remarks(self) -> list[str]:
        """The turns that the eater fills unasked; not all that could be said is."""
        loves, hates = self._eater.loves, self._eater.hates
        remarks = [
            self._say(_BOTH, loves[0], hates[0]),
            *(self._say(_LOVE, thing) for thing in loves[1:]),
            *(self._say(_HATE, thing) for thing in hates[1:]),
            *(self._say(_MENTION, thing) for thing in self._chance.sample(sorted(THINGS), 2)),
            *self._chance.sample(_CHAT, 3),
            *([self.restriction()] if self._eater.restriction else []),
        ]
        return self._chance.sample(remarks, 2 * (TURNS - 1))

    def _say(self, forms: tuple[str, ...], *things: str) -> str:
        return self._chance.choice(forms).format(*things)
