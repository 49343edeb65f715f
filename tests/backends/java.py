"""Runs a search server from Maven's jars, for tests, benchmarks and `make solr`."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MISSING_TOOLS = [tool for tool in ("java", "mvn") if not shutil.which(tool)]


class Launched:
    """A Launcher.java, which answers on standard output and logs to a file in its folder."""

    def __init__(self, process: subprocess.Popen[str], folder: Path) -> None:
        self._process, self.folder = process, folder

    def reply(self) -> str:
        assert self._process.stdout
        if line := self._process.stdout.readline():
            return str(line)
        raise RuntimeError(f"The server ended:\n{(self.folder / 'log').read_text()[-3000:]}")

    def command(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)
        self.reply()

    def wait(self) -> None:
        self._process.wait()


@contextmanager
def launched(home: Path, folder: Path, *arguments: int, quick_start: bool) -> Iterator[Launched]:
    """`home` holds Launcher.java and pom.xml. `quick_start` trades top speed for less compiling."""
    command = [
        "java", "-Xmx512m", "-XX:+UseSerialGC", *["-XX:TieredStopAtLevel=1"] * quick_start,
        f"-Dlog4j2.configurationFile={Path(__file__).with_name('log4j2.properties')}",
        "-cp", _class_path(home), str(home / "Launcher.java"), str(folder), *map(str, arguments),
    ]  # fmt: skip
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True
        ) as process,
    ):
        try:
            yield Launched(process, folder)
        finally:
            process.kill()


def _class_path(home: Path) -> str:
    pom, listing = home / "pom.xml", home / "target" / "classpath"
    if not listing.exists() or listing.stat().st_mtime < pom.stat().st_mtime:
        goal = ["dependency:build-classpath", f"-Dmdep.outputFile={listing}"]
        subprocess.run(["mvn", "--quiet", "--batch-mode", "--file", str(pom), *goal], check=True)
        listing.touch()
    return listing.read_text()
