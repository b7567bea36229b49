"""`messmate evaluate preferences`."""

import time
from pathlib import Path

import click


@click.command("preferences")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--thesis", is_flag=True, help="Score the thesis's rule instead.")
def command(file: Path, thesis: bool) -> None:
    """Score taste extraction on FILE, labelled sentences as JSON lines, and list the misses."""
    from messmate.evaluation.preferences import evaluate, read_examples
    from messmate.language.reader import load_reader

    examples = read_examples(file)
    reader = load_reader(thesis=thesis)
    reader.read("The first sentence loads the models.")
    started = time.process_time()
    report = evaluate(examples, reader.read)
    milliseconds = 1000 * (time.process_time() - started) / len(examples)

    click.echo(f"{'stance':<8}{'precision':>10}{'recall':>10}{'F1':>10}{'labels':>10}")
    for stance, tally in report.tallies.items():
        figures = (tally.precision, tally.recall, tally.f1)
        columns = "".join(f"{'-':>10}" if f is None else f"{f:>10.3f}" for f in figures)
        click.echo(f"{stance:<8}{columns}{tally.hits + tally.missed:>10}")
    click.echo(f"\n{len(examples)} utterances, {milliseconds:.1f} ms of CPU time each\n")
    for mistake in report.mistakes:
        click.echo(f"{mistake.kind} {mistake.stance} {mistake.what!r}: {mistake.text!r}")
