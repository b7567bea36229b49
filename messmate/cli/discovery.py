"""Finds commands by file, so that a new one needs no entry in a table."""

import importlib
import pkgutil

import click


class PackageGroup(click.Group):
    """Each module of `package` that defines `command` is a sub-command, named after its file."""

    def __init__(self, name: str, package: str, help: str) -> None:
        super().__init__(name, help=help)
        self._package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in self._modules() if self.get_command(ctx, name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = self._modules().get(cmd_name)
        return getattr(importlib.import_module(module), "command", None) if module else None

    def _modules(self) -> dict[str, str]:
        folder = importlib.import_module(self._package).__path__
        return {
            module.name.replace("_", "-"): f"{self._package}.{module.name}"
            for module in pkgutil.iter_modules(folder)
        }
