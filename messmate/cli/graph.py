"""`messmate graph`."""

import os
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from messmate.errors import MessmateError


@click.group("graph")
def command() -> None:
    """Back up the graph, or move it between SQLite and Neo4j."""


@command.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="-")
def export(file: Path) -> None:
    """Write the whole graph to FILE, or to standard output."""
    from messmate.graph.backup import export_lines
    from messmate.graph.store import open_store

    with closing(open_store()) as store, store.transaction() as graph:
        lines = (f"{line}\n" for line in export_lines(graph))
        if str(file) == "-":
            sys.stdout.writelines(lines)
            return
        try:
            # An earlier backup stays until this one is whole, and only its owner may read it.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                draft = Path(folder) / file.name
                draft.touch(mode=0o600)
                with draft.open("w", encoding="utf-8") as output:
                    output.writelines(lines)
                    output.flush()
                    os.fsync(output.fileno())
                draft.replace(file)
        except OSError as error:
            raise MessmateError(f"Cannot write {file} ({error.strerror}); name another.") from error
    click.echo(f"Exported the graph to {file}.", err=True)


@command.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite profiles that differ from the file's.")
def import_(file: Path, replace: bool) -> None:
    """Add an exported graph to the one in use."""
    from tqdm import tqdm

    from messmate.graph.backup import read_backup, restore
    from messmate.graph.elements import Label
    from messmate.graph.store import open_store

    backup = read_backup(file)
    with closing(open_store()) as store:
        restore(store, backup, replace, partial(tqdm, desc="Importing", delay=1, unit="batch"))
    users = sum(ref.label is Label.USER for ref in backup.nodes)
    edges = sum(map(len, backup.edges.values()))
    click.echo(f"Imported {len(backup.nodes):,} nodes ({users:,} of them users), {edges:,} edges.")
