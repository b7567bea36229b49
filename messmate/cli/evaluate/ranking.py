"""`messmate evaluate ranking`."""

from pathlib import Path

import click


@click.command(context_settings={"show_default": True})
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--last", type=click.IntRange(1), help="Use only this many dialogues, from the end.")
@click.option("--cases", "limit", default=2000, type=click.IntRange(1), help="Choices among 20.")
@click.option("--seed", default=0)
def command(corpus: Path, last: int | None, limit: int, seed: int) -> None:
    """Compare the ranker alone with MRF-Chat, on dialogues that the ranker never saw."""
    from messmate.corpus.readers import read_dialogues
    from messmate.evaluation.ranking import THESIS, compare, draw_cases
    from messmate.selection.selector import load_selector

    dialogues = read_dialogues(corpus)[-(last or 0) :]
    cases = draw_cases(dialogues, limit, seed)
    results = compare(load_selector(), dialogues, cases, seed)
    names = ["Ranker alone" if r.decay is None else f"MRF-Chat, λ = {r.decay:g}" for r in results]

    click.echo(f"Choosing the true reply among 20, in {len(cases):,} cases:\n")
    click.echo("| System | hits@1 | Changed |\n|---|---|---|")
    for name, result in zip(names, results, strict=True):
        click.echo(f"| {name} | {result.hits:.3f} | {result.changed:.1%} |")

    click.echo(
        "\nRetrieving a fifth turn from other dialogues (the thesis's figures in brackets):\n"
    )
    click.echo("| System | BLEU | Words | Concepts | Changed |\n|---|---|---|---|---|")
    for name, result in zip(names, results, strict=True):
        ours, thesis = result.retrieved, THESIS[result.decay]
        click.echo(
            f"| {name} | {ours.bleu:.2f} ({thesis.bleu}) | {ours.words:.2f} ({thesis.words}) "
            f"| {ours.concepts:.2f} ({thesis.concepts}) "
            f"| {ours.changed:.0%} ({thesis.changed:.0%}) |"
        )
