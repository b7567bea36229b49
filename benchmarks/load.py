"""Twenty users at once, beside the floor bot; memory is read as the turns add up.

python -m benchmarks.load [--seconds 300]
"""

import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import click
import requests

from benchmarks import bots
from messmate.graph.store import open_store

USERS, FLOOR_CHAT_TURNS = 20, 10
FRUIT = (
    *("apricot", "blackberry", "cherry", "cranberry", "fig", "grape", "guava", "lychee", "mango"),
    *("melon", "nectarine", "papaya", "peach", "pear", "persimmon", "pineapple", "plum"),
    *("pomegranate", "raspberry", "strawberry"),
)


def drive(bot: bots.Bot, seconds: float, fresh_chats: bool) -> tuple[float, int]:
    """Turns a second, and failed turns. Each user says again and again a taste of their own."""
    texts = bots.messages()
    script = [text for text in (next(texts) for _ in range(20_000)) if not _names_fruit(text)]
    turns, start = count(1), time.monotonic()

    def chat(user: int) -> tuple[int, int]:
        session, failed, done = requests.Session(), 0, 0
        while time.monotonic() - start < seconds:
            # The floor slows as a chat grows, which would flatter Messmate.
            sender = f"user{user}" + (f"-{done // FLOOR_CHAT_TURNS}" if fresh_chats else "")
            text = (
                script[(user * 900 + done) % len(script)] if done % 10 else f"I love {FRUIT[user]}"
            )
            try:
                reply = bot.say(sender, text, session)
            except requests.RequestException as error:
                reply = ""
                print(repr(error))
            if not reply or "went wrong on my side" in reply:
                failed += 1
                print(f"{sender} said {text!r} and got {reply!r}")
            done += 1
            if (turn := next(turns)) % 1000 == 0 and not fresh_chats:
                _print_memory(bot, turn)
        return done, failed

    with ThreadPoolExecutor(USERS) as pool:
        done, failed = map(sum, zip(*pool.map(chat, range(USERS)), strict=True))
    return done / (time.monotonic() - start), failed


def _print_memory(bot: bots.Bot, turn: int) -> None:
    whole, own = bot.memory(), bot.memory(mapped=False)
    print(f"turn {turn:,}: {whole:.0f} MB, or {own:.0f} MB without mapped files", flush=True)


def _names_fruit(text: str) -> bool:
    return any(fruit[:-1] in text.lower() for fruit in FRUIT)


@click.command(help=__doc__)
@click.option("--seconds", default=300)
def main(seconds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bots.prepare_home(Path(folder))
        with bots.messmate(Path(folder)) as ours:
            ours.first_reply()
            _print_memory(ours, 1)
            rate, failed = drive(ours, seconds, fresh_chats=False)
        os.environ["MESSMATE_HOME"] = folder
        profiles = map(open_store().profile, (f"rest:user{user}" for user in range(USERS)))
        # By the words, since a "yes" to the bot's question rightly teaches another fruit.
        loves = [f"I love {fruit}" for fruit in FRUIT]
        quoted = [{taste.evidence.words for taste in one.tastes.values()} for one in profiles]
        wrong = sum(words & {*loves} != {own} for words, own in zip(quoted, loves, strict=True))
        print(f"Messmate: {rate:.1f} turns a second, {failed} failed, {wrong} profiles wrong")
    with bots.floor() as floor:
        floor.first_reply()
        rate, failed = drive(floor, min(seconds, 30), fresh_chats=True)
        print(f"Floor: {rate:.1f} turns a second, {failed} failed")


if __name__ == "__main__":
    main()
