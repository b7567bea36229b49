"""`messmate evaluate dinner`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from messmate.evaluation.dinner import Estimate

_ROW = "{:<36}{:<20}{:<8}{}"


@click.command()
@click.option("--eaters", type=click.IntRange(2, 100_000), default=400, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def command(eaters: int, seed: int, as_json: bool) -> None:
    """Compare dinner recommenders in a simulation."""
    from tqdm import tqdm

    from messmate.evaluation.dinner import Simulation, evaluate, simulated_eaters
    from messmate.language.reader import load_reader

    simulation = Simulation(load_reader(), load_reader(thesis=True))
    results = evaluate(simulation, tqdm(simulated_eaters(eaters, seed), unit="eater", disable=None))
    if as_json:
        systems = [asdict(result) for result in results]
        click.echo(json.dumps({"simulated_eaters": eaters, "seed": seed, "systems": systems}))
        return
    dinners = len(simulation.table.recipes)
    click.echo(
        f"A simulation: {eaters} eaters with hidden tastes, {dinners} dinners, seed {seed}.\n"
    )
    click.echo(_ROW.format("System", "Fit", "Broken", "Messmate wins, % of those who differ"))
    for result in results:
        wins = f"{_interval(result.beaten)} of {result.differ}" if result.beaten else "-"
        click.echo(_ROW.format(result.system, _interval(result.fit), result.broken, wins))
    click.echo(
        "\nFit: the dish's mean percentile among the dinners that the eater may eat; 0 if it breaks"
        "\na restriction. Broken: how many did. In brackets: 95% confidence intervals."
    )


def _interval(estimate: "Estimate") -> str:
    return f"{estimate.value:.1f} [{estimate.low:.1f}, {estimate.high:.1f}]"
