"""A real Solr from Maven's jars, for tests, benchmarks and `make solr`."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

import click
import requests

HERE = Path(__file__).parent
CONFIGSET = Path(str(files("summarizer.solr_config")))
SCHEMALESS = HERE / "schemaless"
MISSING_TOOLS = [tool for tool in ("java", "mvn") if not shutil.which(tool)]


class Solr:
    def __init__(self, process: subprocess.Popen[str], folder: Path) -> None:
        self._process, self.folder = process, folder
        self._numbers = count()
        self.urls = self._reply().split()

    def create_core(self, configset: Path = CONFIGSET, name: str = "") -> str:
        """The URL of a new, empty core on a single node."""
        name = name or f"core{next(self._numbers)}"
        shutil.copytree(configset, self.folder / "node0" / name / "conf")
        creation = {"action": "CREATE", "name": name}
        reply = requests.get(f"{self.urls[0]}/admin/cores", creation, timeout=120)
        if not reply.ok:
            raise RuntimeError(reply.text)
        return f"{self.urls[0]}/{name}"

    def stop(self, node: int = 0) -> None:
        self._command(f"stop {node}")

    def start(self, node: int = 0) -> None:
        """Start a stopped node again, on the port that it had."""
        self._command(f"start {node}")

    def wait(self) -> None:
        self._process.wait()

    def _command(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)
        self._reply()

    def _reply(self) -> str:
        assert self._process.stdout
        if line := self._process.stdout.readline():
            return str(line)
        raise RuntimeError(f"Solr ended:\n{(self.folder / 'log').read_text()[-3000:]}")


@contextmanager
def running(nodes: int = 1, port: int = 0, quick_start: bool = True) -> Iterator[Solr]:
    """One node, or a SolrCloud of several. `quick_start` trades top speed for less compiling."""
    with tempfile.TemporaryDirectory(prefix="solr-") as name, Path(name, "log").open("w") as log:
        command = [
            "java", "-Xmx512m", "-XX:+UseSerialGC", *["-XX:TieredStopAtLevel=1"] * quick_start,
            f"-Dlog4j2.configurationFile={HERE / 'log4j2.properties'}",
            "-cp", _class_path(), str(HERE / "Launcher.java"), name, str(port), str(nodes),
        ]  # fmt: skip
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True
        ) as process:
            try:
                yield Solr(process, Path(name))
            finally:
                process.kill()


def _class_path() -> str:
    pom, listing = HERE / "pom.xml", HERE / "target" / "classpath"
    if not listing.exists() or listing.stat().st_mtime < pom.stat().st_mtime:
        goal = ["dependency:build-classpath", f"-Dmdep.outputFile={listing}"]
        subprocess.run(["mvn", "--quiet", "--batch-mode", "--file", str(pom), *goal], check=True)
        listing.touch()
    return listing.read_text()


@click.command()
@click.option("--port", default=0, help="By default, a free one.")
def main(port: int) -> None:
    """Run a Solr with one empty core for Hitgist. Its documents go when it stops."""
    if MISSING_TOOLS:
        raise click.ClickException(f"Solr needs {' and '.join(MISSING_TOOLS)} on PATH.")
    with running(port=port, quick_start=False) as solr, suppress(KeyboardInterrupt):
        click.echo(solr.create_core(name="hitgist"))
        click.echo("Give that URL to --solr. Ctrl-C stops Solr and deletes the core.", err=True)
        solr.wait()


if __name__ == "__main__":
    main()
