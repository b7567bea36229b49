"""The two bots that the turn benchmarks compare, and what is said to them."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

import psutil
import requests

from messmate import paths
from messmate.corpus.exchanges import curated_exchanges
from messmate.corpus.readers import read_dialogues
from messmate.files import yaml_files
from messmate.runtime.model import QUIET
from tests.support.servers import free_port

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "dialogues"
WORK = paths.cache() / "bench"
_DINNER_TALK = ["what should I make for dinner?", "no", "something else", "is there dairy in it?"]
_FLOOR = {
    "config.yml": {
        "recipe": "default.v1",
        "assistant_id": "floor",
        "language": "en",
        "pipeline": [{"name": "KeywordIntentClassifier"}],
        "policies": [{"name": "RulePolicy", "core_fallback_action_name": "action_echo"}],
    },
    "domain.yml": {"version": "3.1", "intents": ["say"], "actions": ["action_echo"]},
    "data/all.yml": {
        "version": "3.1",
        "nlu": [{"intent": "say", "examples": "- say\n- tell\n"}],
        "rules": [{"rule": "echo", "steps": [{"intent": "say"}, {"action": "action_echo"}]}],
    },
    "credentials.yml": {"rest": None},
}
_ECHO = """from rasa_sdk import Action
class Echo(Action):
    def name(self):
        return "action_echo"
    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(tracker.latest_message["text"])
        return []
"""


class Bot:
    def __init__(self, port: int, processes: list[subprocess.Popen], prefix: str = "") -> None:
        self.url = f"http://127.0.0.1:{port}/webhooks/rest/webhook"
        self.processes = processes
        self.started = time.perf_counter()
        self._prefix = prefix
        self._session = requests.Session()

    def say(self, sender: str, text: str, session: requests.Session | None = None) -> str:
        body = {"sender": sender, "message": self._prefix + text}
        reply = (session or self._session).post(self.url, json=body, timeout=120)
        reply.raise_for_status()
        return " ".join(message.get("text", "") for message in reply.json())

    def timed(self, sender: str, text: str) -> float:
        """Milliseconds until the reply."""
        start = time.perf_counter()
        if not self.say(sender, text):
            raise RuntimeError(f"No reply to {text!r}")
        return (time.perf_counter() - start) * 1000

    def first_reply(self) -> float:
        """Seconds from the start."""
        while all(process.poll() is None for process in self.processes):
            with suppress(requests.ConnectionError):
                if self.say("first", "I like walking by the sea"):
                    return time.perf_counter() - self.started
            time.sleep(0.1)
        raise RuntimeError("The bot did not start.")

    def memory(self, mapped: bool = True) -> float:
        """Resident megabytes of all its processes; shared pages count in each."""
        roots = [psutil.Process(process.pid) for process in self.processes]
        family = [one for root in roots for one in (root, *root.children(recursive=True))]
        sizes = [one.memory_info() for one in family]
        return sum(size.rss - (0 if mapped else size.shared) for size in sizes) / 1e6


@contextmanager
def _running(port: int, commands: list[list[str]], prefix: str = "", **options) -> Iterator[Bot]:
    processes = [
        subprocess.Popen([sys.executable, "-m", *command], stderr=subprocess.DEVNULL, **options)
        for command in commands
    ]
    try:
        yield Bot(port, processes, prefix)
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.wait()


def messmate(home: Path):
    port = free_port()
    env = {**os.environ, "MESSMATE_HOME": str(home)}
    return _running(port, [["messmate", "serve", "--port", str(port)]], env=env)


def floor():
    """A bare Rasa bot whose one custom action echoes the message, run by the stock commands."""
    folder, port, actions = WORK / "floor", free_port(), free_port()
    env = {**os.environ, **QUIET, "SANIC_HOST": "127.0.0.1"}
    endpoints = {"action_endpoint": {"url": f"http://127.0.0.1:{actions}/webhook"}}
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, content in {**_FLOOR, "endpoints.yml": endpoints}.items():
        (folder / name).write_text(_yaml(content))
    (folder / "actions.py").write_text(_ECHO)
    if not (folder / "models").exists():
        train = [sys.executable, "-m", "rasa", "train"]
        subprocess.run(train, cwd=folder, env=env, check=True, capture_output=True)
    commands = [
        ["rasa", "run", "-i", "127.0.0.1", "-p", str(port)],
        ["rasa_sdk", "--actions", "actions", "-p", str(actions)],
    ]
    return _running(port, commands, "say ", cwd=folder, env=env, stdout=subprocess.DEVNULL)


def _yaml(content: dict) -> str:
    """Rasa looks for a data file's keys at the start of a line."""
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in content.items())


def prepare_home(home: Path) -> None:
    """A home with EmpatheticDialogues added, where that is at hand, and a warm cache."""
    env = {**os.environ, "MESSMATE_HOME": str(home)}
    commands = [["prepare"]]
    if (DATA / "empathetic").is_dir():
        commands.append(["corpus", "add", str(DATA / "empathetic")])
    else:
        print("EmpatheticDialogues is not in ../shared, so only the default corpora are searched.")
    for command in commands:
        subprocess.run([sys.executable, "-m", "messmate", *command], env=env, check=True)


def messages(seed: int = 0) -> Iterator[str]:
    """Endless small talk, with four turns about dinner in every forty."""
    if (DATA / "persona_chat").is_dir():
        texts = [turn for one in read_dialogues(DATA / "persona_chat") for turn in one]
    else:
        exchanges = curated_exchanges(yaml_files(paths.knowledge() / "replies"))
        texts = [prompt for exchange in exchanges for prompt in exchange.prompts]
    random.Random(seed).shuffle(texts)
    for number, text in enumerate(cycle(texts)):
        yield text
        if number % 36 == 20:
            yield from _DINNER_TALK
