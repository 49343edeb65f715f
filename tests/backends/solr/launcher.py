"""A real Solr from Maven's jars, for tests, benchmarks and `make solr`."""

import shutil
import signal
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

import click
import requests

from tests.backends.java import MISSING_TOOLS, Launched, launched

HERE = Path(__file__).parent
CONFIGSET = Path(str(files("summarizer.solr_config")))
SCHEMALESS = HERE / "schemaless"
_KEPT_CORE = "hitgist"


class Solr:
    def __init__(self, server: Launched) -> None:
        self._server, self.folder = server, server.folder
        self._numbers = count()
        self.urls = server.reply().split()

    def create_core(self, configset: Path = CONFIGSET, name: str = "") -> str:
        """The URL of a new, empty core on a single node."""
        name = name or f"core{next(self._numbers)}"
        shutil.copytree(configset, self.folder / "node0" / name / "conf", dirs_exist_ok=True)
        creation = {"action": "CREATE", "name": name}
        reply = requests.get(f"{self.urls[0]}/admin/cores", creation, timeout=120)
        if not reply.ok:
            raise RuntimeError(reply.text)
        return f"{self.urls[0]}/{name}"

    def stop(self, node: int = 0) -> None:
        self._server.command(f"stop {node}")

    def start(self, node: int = 0) -> None:
        """Start a stopped node again, on the port that it had."""
        self._server.command(f"start {node}")


@contextmanager
def running(nodes: int = 1, quick_start: bool = True) -> Iterator[Solr]:
    """One node, or a SolrCloud of several, on free ports. Its cores go when it stops."""
    with (
        tempfile.TemporaryDirectory(prefix="solr-") as folder,
        launched(HERE, Path(folder), 0, nodes, quick_start=quick_start) as server,
    ):
        yield Solr(server)


@click.command()
@click.option("--port", default=8983, show_default=True)
@click.option(
    "--folder", type=click.Path(file_okay=False, path_type=Path), default=".solr", show_default=True
)
def main(port: int, folder: Path) -> None:
    """Run a Solr with one core for Hitgist, which is kept in the folder between runs."""
    if MISSING_TOOLS:
        raise click.ClickException(f"Solr needs {' and '.join(MISSING_TOOLS)} on PATH.")
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        raise click.ClickException(f"Port {port} is in use. Try: make solr PORT=NUMBER") from None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder.mkdir(parents=True, exist_ok=True)
    with (
        suppress(KeyboardInterrupt),
        launched(HERE, folder.resolve(), port, 1, quick_start=False) as server,
    ):
        solr = Solr(server)
        if not (folder / "node0" / _KEPT_CORE / "core.properties").exists():
            solr.create_core(name=_KEPT_CORE)
        click.echo(f"{solr.urls[0]}/{_KEPT_CORE}")
        click.echo(
            f"Give that URL to --solr. Ctrl-C stops Solr; {folder} keeps the core.", err=True
        )
        server.wait()


if __name__ == "__main__":
    main()
