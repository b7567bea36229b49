"""What an index is made from: prompts, each with the replies that may answer it."""

import json
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from messmate.corpus.readers import Dialogue
from messmate.corpus.screening import Screen
from messmate.corpus.words import plain, sentences, words
from messmate.errors import MessmateError
from messmate.files import read_text, read_yaml

_LONGEST_PROMPT = 500  # the end of a long turn is what gets answered
_CHITCHAT_PROMPT_WORDS = range(4, 31)
_CHITCHAT_SENTENCES = 2


class Exchange(NamedTuple):
    """Any of `replies` answers any of `prompts`."""

    prompts: list[str]
    replies: list[str]


def curated_exchanges(files: Iterable[Path]) -> Iterator[Exchange]:
    """The designer's own replies, which are taken as written."""
    for path in files:
        entries = read_yaml(path) or []
        for number, entry in enumerate(entries if isinstance(entries, list) else [None], 1):
            if not isinstance(entry, dict) or set(entry) != {"when", "say"}:
                raise MessmateError(
                    f"{path}, entry {number}: write it as `- {{when: [prompts], say: [replies]}}`."
                )
            where = f"{path}, entry {number}"
            yield Exchange(_texts(entry["when"], where), _texts(entry["say"], where))


def _texts(value: Any, where: str) -> list[str]:
    texts = value if isinstance(value, list) else [value]
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise MessmateError(
            f"{where}: `when` and `say` each need text; quote any line that holds a colon."
        )
    return [" ".join(text.split()) for text in texts]


def screened_exchanges(dialogues: Iterable[Dialogue], screen: Screen) -> Iterator[Exchange]:
    """Each turn that passes the screen, with the turn before it."""
    for dialogue in dialogues:
        for turn in range(1, len(dialogue)):
            earlier = [text[-_LONGEST_PROMPT:] for text in dialogue[max(0, turn - 4) : turn]]
            reply = screen.tidy(dialogue[turn][:_LONGEST_PROMPT])
            if not (screen.fault(reply) or screen.fault_after(reply, earlier)):
                yield Exchange([screen.tidy(earlier[-1])], [reply])


def chitchat_version() -> str:
    return distribution("chitchat-dataset").version


def chitchat_exchanges(screen: Screen) -> Iterator[Exchange]:
    """The few turns of Chit-Chat, mostly private talk among students, that could be anyone's."""
    data = distribution("chitchat-dataset").locate_file("chitchat_dataset/dataset.json")
    for conversation in json.loads(read_text(Path(str(data)))).values():
        turns = [[plain(sent["text"]) for sent in turn] for turn in conversation["messages"]]
        for before, turn in pairwise(turns):
            prompt = " ".join(before)
            # A prompt that asks wants an answer, which only the persona can give.
            if "?" in prompt or len(words(prompt)) not in _CHITCHAT_PROMPT_WORDS:
                continue
            questions = (screen.tidy(message) for message in turn if message.endswith("?"))
            if replies := [reply for reply in questions if _follows_up(reply, prompt, screen)]:
                yield Exchange([screen.tidy(prompt)], replies)


def _follows_up(reply: str, prompt: str, screen: Screen) -> bool:
    """Whether `reply` only asks about what `prompt` named, so that a user must name it too."""
    return (
        len(sentences(reply)) <= _CHITCHAT_SENTENCES
        and screen.only_listens(reply)
        and not screen.is_parochial(reply)
        and not screen.fault(reply)
        and screen.presumptions.echoes(reply, prompt, heard="")
        and not screen.presumptions.presumes(reply, [prompt])
    )
