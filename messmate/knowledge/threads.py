"""Reads knowledge/threads and knowledge/moods.yml."""

from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, Extra, ValidationError, validator

from messmate.errors import MessmateError
from messmate.files import read_yaml

Glad = Literal["glad", "proud", "excited", "amused", "fond", "relieved"]
Sorry = Literal["annoyed", "tired", "sad", "worried"]
Feeling = Literal[Glad, Sorry, "resolved", "plain"]
Question = Literal["seeking_advice", "asking_bot", "asking_fact"]
Mood = Literal[Feeling, Question, "leaving", "done", "correcting", "thanking", "complaining"]


def _texts(value: object) -> list[str]:
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise ValueError("needs text; quote any line that holds a colon")
    return [" ".join(text.split()) for text in texts]


class Beat(BaseModel, extra=Extra.forbid):
    """Any of `say` answers any of `when`."""

    mood: Feeling = "plain"
    when: list[str]
    say: list[str]

    _lists = validator("when", "say", pre=True, allow_reuse=True)(_texts)


class Thread(BaseModel, extra=Extra.forbid):
    """A subject that is talked over for several turns."""

    about: str
    opens: Beat
    turns: list[Beat] = []
    ask: list[str] = []
    advice: list[str] = []

    _lists = validator("ask", "advice", pre=True, allow_reuse=True)(_texts)

    @property
    def beats(self) -> list[Beat]:
        return [self.opens, *self.turns]


def read_threads(path: Path) -> list[Thread]:
    entries, threads = read_yaml(path) or [], []
    for number, entry in enumerate(entries if isinstance(entries, list) else [None], 1):
        try:
            threads.append(Thread.parse_obj(entry))
        except ValidationError as error:
            fault = error.errors()[0]
            where = " ".join(str(p + 1 if isinstance(p, int) else p) for p in fault["loc"])
            raise MessmateError(
                f"{path}, thread {number}, `{where}`: {fault['msg']}; see docs/corpora.md."
            ) from error
    return threads


def read_moods(path: Path) -> dict[str, list[str]]:
    content = read_yaml(path)
    if not isinstance(content, dict) or set(content) != set(get_args(Mood)):
        raise MessmateError(f"{path} needs examples of just these: {', '.join(get_args(Mood))}.")
    try:
        return {mood: _texts(texts) for mood, texts in content.items()}
    except ValueError as error:
        raise MessmateError(f"{path}: each mood {error}.") from error
