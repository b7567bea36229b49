"""How long and for how many, as a message says it."""

import re

from messmate.dinner.cues import Cues

MOST_SERVINGS = 500
_NUMBER = r"(?<![\d./])(\d{1,4}(?:\.\d{1,2})?)"
_DURATION = re.compile(
    rf"(?:{_NUMBER} ?(?:hours?|hrs?|h)(?![a-z]) ?(?:and )?)?(?:{_NUMBER} ?(?:min(?:ute)?s?|m)\b)?"
)
_PAST = re.compile(r" ?(?:ago|earlier|late)\b")
_FLOOR = re.compile(r"\b(?:at least|more than|over|longer than) $")
_DENIAL = re.compile(r"\b(?:no|not|nothing|never|dont|cant|cannot|doesnt|wont|shouldnt)\b")
_EATERS = "people|persons?|adults?|kids|children|guests?|friends|diners|servings?|portions?|of us"
_COUNTED = re.compile(rf"{_NUMBER} (?:hungry |more )?({_EATERS})\b")
_SERVES = re.compile(
    r"\b(?:for|serves?|serving|feeds?|feeding|(?:family|party|group) of|we are|scale\w* (?:\w+ )?"
    r"(?:up |down )?to) (?:just |only |about )?(\d{1,4})\b"
    r"(?![:.]\d| ?(?:min|h(?:ou)?r|[ap]\.?m\b|oclock|day|night|week|month|year|dollar|buck|to \d))"
)


def minutes_in(text: str, cues: Cues) -> int | None:
    """The most time that the message allows."""
    text = _in_digits(text, cues)
    limit = None
    for match in _DURATION.finditer(text):
        hours, minutes = match.groups()
        before = text[: match.start()]
        if not (hours or minutes) or _PAST.match(text, match.end()):
            continue
        if not _FLOOR.search(before) or _DENIAL.search(before):
            limit = round(float(hours or 0) * 60 + float(minutes or 0))
    return limit or None


def servings_in(text: str, cues: Cues) -> int | None:
    text = _in_digits(text, cues)
    if counted := _COUNTED.findall(text):
        parts = [int(float(n)) for n, who in counted if who.startswith(("adult", "kid", "child"))]
        if len(counted) == 1 and counted[0][1] in ("kids", "children"):
            return None  # "I have two kids" does not say how many are eating
        servings = sum(parts) if len(parts) > 1 else int(float(counted[0][0]))
        servings += bool(re.search(r"\b(?:me|myself) (?:and|plus) \d|\band (?:me|myself)\b", text))
    else:
        servings = int(match[1]) if (match := _SERVES.search(text)) else 0
    return servings if 0 < servings <= MOST_SERVINGS else None


def _in_digits(text: str, cues: Cues) -> str:
    text = re.sub(r"['’]", "", text.casefold().replace("we're", "we are"))
    text = " ".join(text.replace("-", " ").replace("½", " 1/2").split())
    text = re.sub(r"\b1/2 (?:an )?(?=h)", "0.5 ", re.sub(r"(\d) 1/2", r"\1.5", text))
    text = re.sub(_any_of(cues.durations), lambda m: f"{cues.durations[m[0]]} min", text)
    text = re.sub(_any_of(cues.numbers), lambda m: str(cues.numbers[m[0]]), text)
    text = re.sub(r"(\d) and a half", r"\1.5", text)
    return re.sub(r"\b([2-9])0 ([1-9])\b", r"\1\2", text)


def _any_of(phrases: dict[str, int]) -> str:
    return rf"\b(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})\b"
