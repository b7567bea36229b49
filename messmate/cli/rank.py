"""`messmate rank`."""

import json
import sys

import click

from messmate.errors import MessmateError

_MAX_CANDIDATES = 10_000
_SHAPE = '{"context": [texts], "candidates": [texts]}'


@click.command()
def command() -> None:
    """Score candidate replies, one JSON line in and one out.

    \b
    In:  {"context": [oldest, ..., newest], "candidates": [...]}
    Out: {"base": [...], "mrf": [...], "final": [...]}, where higher is better.
    """
    for number, line in enumerate(sys.stdin.buffer, 1):
        if request := _request(line, number):
            click.echo(json.dumps(_scores(*request)))


def _scores(context: list[str], candidates: list[str]) -> dict[str, list[float]]:
    from messmate.selection.selector import load_selector

    scores = load_selector().score(context, candidates)
    return {name: getattr(scores, name).tolist() for name in ("base", "mrf", "final")}


def _request(line: bytes, number: int) -> tuple[list[str], list[str]] | None:
    """The context and candidates on a line, or None if it is blank."""
    try:
        text = line.decode("utf-8-sig")
        if not text.strip():
            return None
        request = json.loads(text)
    except UnicodeDecodeError as error:
        raise MessmateError(f"Line {number} is not UTF-8 text; send UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise MessmateError(f"Line {number} is not JSON; send one {_SHAPE} a line.") from error
    for name in ("context", "candidates"):
        texts = request.get(name) if isinstance(request, dict) else None
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise MessmateError(f'Line {number} has no list of texts as "{name}"; send {_SHAPE}.')
    if len(request["candidates"]) > _MAX_CANDIDATES:
        raise MessmateError(f"Line {number} has over {_MAX_CANDIDATES:,} candidates; send fewer.")
    return request["context"], request["candidates"]
