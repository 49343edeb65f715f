"""The `hitgist` command."""

import atexit
import gc
import os
from importlib import import_module

import click

from summarizer.errors import HitgistError
from webapp.output.printable import printable

# Each command's module is imported only when it is needed, which keeps a cold start short.
_MODULES = {
    "demo": "serving",
    "serve": "serving",
    "index": "indexing",
    "remove": "indexing",
    "export": "indexing",
    "search": "searching",
    "digest": "searching",
    "topics": "searching",
    "ask": "asking",
    "mcp": "mcp",
    "models": "models",
    "evaluate": "evaluating",
    "create-collection": "solr",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f"webapp.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except HitgistError as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hitgist")
def hitgist() -> None:
    """Search your documents and see where the hits agree, differ and stand alone."""


def main() -> None:
    # The matrices are small, and idle BLAS threads would spin on the cores that workers need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Looking for garbage among the imports, and again at exit, would be a sixth of a short command.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    hitgist()
