"""Times whole turns over REST beside a bare Rasa bot, then a turn's stages and the quick commands.

python -m benchmarks.turn
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks import bots, stages

SHORT_CHATS, SHORT_TURNS = 30, 10
LONG_TURNS, WINDOW = 260, 30


def row(label: str, ours: float, floor: float, unit: str = "ms") -> None:
    print(f"| {label} | {ours:.1f} {unit} | {floor:.1f} {unit} | {ours / floor:.2f}× |")


def interleaved(ours: bots.Bot, floor: bots.Bot, turns: list[tuple[str, str]]) -> np.ndarray:
    return np.array([[bot.timed(*turn) for bot in (ours, floor)] for turn in turns]).T


def compare(home: Path) -> None:
    with bots.floor() as floor:
        floor.first_reply()  # so that both starts below find their files in the page cache
    with bots.messmate(home) as ours:
        ours.first_reply()
    with bots.floor() as floor:
        floor_start = floor.first_reply()
        with bots.messmate(home) as ours:
            print("| | Messmate | Floor | Ratio |\n|---|---|---|---|")
            row("Warm start to the first reply", ours.first_reply(), floor_start, "s")
            texts = bots.messages()
            chats = [f"short{n}" for n in range(SHORT_CHATS) for _ in range(SHORT_TURNS)]
            times = interleaved(ours, floor, list(zip(chats, texts, strict=False)))
            row("Turn, median", *np.median(times, axis=1))
            row("Turn, 95th percentile", np.percentile(times[0], 95), np.median(times[1]))
            times = interleaved(ours, floor, [("long", one) for one in islice(texts, LONG_TURNS)])
            early, late = (
                np.median(part, axis=1) for part in (times[:, :WINDOW], times[:, -WINDOW:])
            )
            row(f"One chat, turns 1–{WINDOW}", *early)
            row(f"One chat, turns {LONG_TURNS - WINDOW + 1}–{LONG_TURNS}", *late)
            row("Memory of all processes", ours.memory(), floor.memory(), "MB")
            print(f"\nA late turn takes {late[0] / early[0]:.2f}× an early one.\n")


def quick_commands(home: Path) -> None:
    def median_ms(*arguments: str) -> float:
        times = []
        for _ in range(7):
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, *arguments],
                env={**os.environ, "MESSMATE_HOME": str(home)},
                check=True,
                stdout=subprocess.DEVNULL,
            )
            times.append((time.perf_counter() - start) * 1000)
        return float(np.median(times))

    print("\n| Command | Time | Python and numpy | Ratio |\n|---|---|---|---|")
    bare = median_ms("-c", "import numpy")
    for command in ("--help", "profile show rest:long", "recommend rest:long"):
        row(f"`messmate {command}`", median_ms("-m", "messmate", *command.split()), bare)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        bots.prepare_home(home)
        compare(home)
        stages.report(home)
        quick_commands(home)


if __name__ == "__main__":
    main()
