"""What a run has done, and how far it has come."""

from collections.abc import Callable

from msgspec import Struct

from summarizer.readers import Problem


class Report(Struct):
    """Counts are of documents, except `skipped`: each file, row or page that was left out."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    skipped: int = 0
    removed: int = 0
    problems: list[Problem] = []

    def tell(self, problem: Problem) -> None:
        self.problems.append(problem)
        self.skipped += problem.skipped

    def __str__(self) -> str:
        names = ["added", "changed", "unchanged", "skipped"] + ["removed"] * bool(self.removed)
        return ", ".join(f"{getattr(self, name):,} {name}" for name in names)


class Progress(Struct, frozen=True):
    # Of the files that need reading. Within a file, `done_bytes` is an estimate.
    done_bytes: int
    total_bytes: int
    documents: int


OnProgress = Callable[[Progress], None]
