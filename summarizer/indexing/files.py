"""Files into a back end."""

import os
from collections.abc import Iterable

from summarizer.backends.protocol import Backend
from summarizer.documents import Document
from summarizer.indexing.records import records_of
from summarizer.indexing.report import OnProgress, Report
from summarizer.readers import Problem, ReadOptions, find_files, read_file
from summarizer.readers.options import DEFAULT_OPTIONS


def index_paths(
    backend: Backend,
    paths: Iterable[str | os.PathLike[str]],
    options: ReadOptions = DEFAULT_OPTIONS,
    *,
    prune: bool = False,
    progress: OnProgress | None = None,
) -> Report:
    report = Report()
    documents: list[Document] = []
    for found in find_files(paths):
        for item in [found] if isinstance(found, Problem) else read_file(found, options):
            if isinstance(item, Problem):
                report.problems.append(item)
                report.skipped += item.skipped
            else:
                documents.append(item)
    with backend.writing() as writer:
        for first in range(0, len(documents), 50):
            batch = documents[first : first + 50]
            writer.add(records_of(batch, [document.id for document in batch]))
        writer.commit()
    report.added = len(documents)
    return report
