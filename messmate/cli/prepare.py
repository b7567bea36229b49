"""`messmate prepare`."""

import click


@click.command("prepare")
@click.option("--print-model", is_flag=True, help="Print the trained Rasa model's path.")
def command(print_model: bool) -> None:
    """Download, index and train now, rather than at the next start."""
    from concurrent.futures import ThreadPoolExecutor

    from messmate.candidates.book import load_book
    from messmate.conversation.agent import uttered_tastes
    from messmate.corpus.library import load_library
    from messmate.dinner.loading import load_kitchen
    from messmate.knowledge.persona import load_persona
    from messmate.runtime.model import trained_model

    load_kitchen()
    with ThreadPoolExecutor(1) as background:
        model = background.submit(trained_model)
        uttered_tastes(load_persona())
        load_library()
        load_book()
    path = model.result()
    if print_model:
        click.echo(path)
