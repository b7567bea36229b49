"""`messmate serve`."""

import time

import click


@click.command("serve")
@click.option("--port", default=5005, type=click.IntRange(0, 65535), show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other needs a token.")
def command(port: int, host: str) -> None:
    """Serve the web page, REST and the channels in credentials.yml."""
    from messmate.runtime.supervisor import running

    click.echo("Starting Messmate…", err=True)
    with running(host, port) as servers:
        name = f"[{servers.host}]" if ":" in servers.host else servers.host
        click.echo(f"Messmate is ready at http://{name}:{servers.port}/", err=True)
        while True:
            time.sleep(0.2)
            servers.check()
