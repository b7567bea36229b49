"""Asks about a limit that the reader only suspects, rather than keeping or losing it."""

from messmate.conversation.turn import Turn
from messmate.conversation.wording import Line
from messmate.language.reading import Preference

ASKED = "limit"


def suspected(turn: Turn) -> list[Preference]:
    """Those that the profile does not hold."""
    return [
        said
        for said in turn.reading.suspected
        if said.linked and turn.profile.stance(said.concept, said.holder) != "avoid"
    ]


def question(turn: Turn) -> Line | None:
    """Not amid other business. Until it is denied, the food is left out for the evening."""
    evening = turn.state.evening
    busy = evening.open or turn.state.emergency or turn.asks or turn.state.heard.get("dish")
    if busy or turn.intent != "chat" or not (limits := suspected(turn)):
        return None
    theirs = [said for said in limits if said.holder == limits[0].holder]
    evening.request.without += [said.concept for said in theirs]
    evening.since = evening.since or turn.now.timestamp()
    things = turn.spoken(dict.fromkeys(said.concept for said in theirs))
    line = turn.say(
        "confirm_limit", things=things, person=turn.bot.wording.person(limits[0].holder)
    )
    return line.marked(suspected=[said.dict(exclude={"sentence"}) for said in theirs])


def take_answer(turn: Turn) -> None:
    """A yes makes them part of `turn.reading`."""
    if turn.state.asked != ASKED or turn.reading.answer not in ("yes", "no"):
        return
    limits = [Preference.parse_obj(said) for said in turn.state.heard["suspected"]]
    request, settled = turn.state.evening.request, {said.concept for said in limits}
    if turn.reading.answer == "yes":
        turn.reading.preferences += limits
    else:
        request.without = [food for food in request.without if food not in settled]
