"""Collects free chat from two running bots, for a reader to judge blind.

    python -m benchmarks.judging replay FOLDER CONVAI_FILE NAME=PORT NAME=PORT
    python -m benchmarks.judging say FOLDER NAME=PORT SENDER MESSAGE
    python -m benchmarks.judging sheet FOLDER
    python -m benchmarks.judging score FOLDER

`sheet` writes sheet.txt, shuffled and without the bots' names. The reader writes labels.txt, a line
an item: its number, then 1 or 0 for "makes sense" and for "is specific to what was said".
"""

import json
import random
from collections import defaultdict
from pathlib import Path

import click

from benchmarks.bots import Bot

REPLAYED_TURNS, TURNS_A_CHAT, CONTEXT_TURNS = 150, 6, 2
folder_argument = click.argument("folder", type=click.Path(path_type=Path))


def exchange(folder: Path, bot: str, part: str, sender: str, message: str) -> str:
    name, port = bot.split("=")
    reply = Bot(int(port), []).say(sender, message)
    folder.mkdir(exist_ok=True)
    with (folder / "turns.jsonl").open("a") as log:
        turn = {"bot": name, "part": part, "chat": sender, "message": message, "reply": reply}
        log.write(json.dumps(turn) + "\n")
    return reply


def items(folder: Path) -> list[dict]:
    """Each turn with those before it, in an order that is the same every time."""
    chats, found = defaultdict(list), []
    for turn in map(json.loads, (folder / "turns.jsonl").read_text().splitlines()):
        chat = chats[turn["bot"], turn["chat"]]
        chat.append(turn)
        found.append({**turn, "shown": chat[-CONTEXT_TURNS - 1 :]})
    random.Random(0).shuffle(found)
    return found


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@folder_argument
@click.argument("convai", type=click.Path(path_type=Path))
@click.argument("bots", nargs=-1)
@click.option("--seed", default=0)
def replay(folder: Path, convai: Path, bots: list[str], seed: int) -> None:
    """Replays people's turns from the file's second half, which no reply was written from."""
    dialogues = json.loads(convai.read_text())
    chats = [
        [turn["text"] for turn in one["dialog"] if turn["sender_class"] == "Human"][:TURNS_A_CHAT]
        for one in dialogues[len(dialogues) // 2 :]
    ]
    full = [chat for chat in chats if len(chat) == TURNS_A_CHAT and all(map(str.strip, chat))]
    for number, chat in enumerate(random.Random(seed).sample(full, REPLAYED_TURNS // TURNS_A_CHAT)):
        for bot in bots:
            for message in chat:
                exchange(folder, bot, "replayed", f"replay{seed}-{number}", message)


@main.command()
@folder_argument
@click.argument("bot")
@click.argument("sender")
@click.argument("message")
def say(folder: Path, bot: str, sender: str, message: str) -> None:
    click.echo(exchange(folder, bot, "live", sender, message))


@main.command()
@folder_argument
def sheet(folder: Path) -> None:
    blocks = [
        f"#{number}\n" + "".join(f"U: {t['message']}\nB: {t['reply']}\n" for t in item["shown"])
        for number, item in enumerate(items(folder))
    ]
    (folder / "sheet.txt").write_text("\n".join(blocks))


@main.command()
@folder_argument
def score(folder: Path) -> None:
    rows = (map(int, line.split()) for line in (folder / "labels.txt").read_text().splitlines())
    labels = {number: (sensible, sensible and specific) for number, sensible, specific in rows}
    groups = defaultdict(list)
    for number, item in enumerate(items(folder)):
        for part in (item["part"], "all"):
            groups[item["bot"], part].append(labels[number])
    for (bot, part), marks in sorted(groups.items()):
        sensible, specific = (sum(column) / len(marks) for column in zip(*marks, strict=True))
        click.echo(
            f"{bot} {part}: {len(marks)} turns, {sensible:.0%} sense, {specific:.0%} specific"
        )


if __name__ == "__main__":
    main()
