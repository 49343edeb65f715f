"""Adding documents from the browser, with progress, and taking them out again."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from flask import Blueprint, make_response, redirect, render_template, request, stream_with_context
from werkzeug import Response
from werkzeug.exceptions import Forbidden

from summarizer.errors import BackendError, HitgistError, InputError, NotFoundError
from summarizer.indexing import Progress, Report, index_paths, remove_documents
from summarizer.readers import SUFFIXES, ReadOptions
from summarizer.settings.stored_files import changing
from webapp.admin import upload_folder
from webapp.site import site

blueprint = Blueprint("uploads", __name__)

MAX_BYTES = 500_000_000
MAX_FILES = 500
_OPTIONS = ("text_column", "title_column", "date_order", "encoding")
_PROGRESS_SECONDS = 0.2
# One run at a time bounds memory, and it goes on to its end if the browser leaves.
_indexer = ThreadPoolExecutor(1)


@blueprint.get("/documents")
def page() -> str:
    return _page(notice="Removed." if "removed" in request.args else "")


@blueprint.post("/documents")
def upload() -> Response:
    """The script gets a line of JSON for each step, and the page in the last one."""
    if reason := _why_off():
        raise Forbidden(reason)
    try:
        options, paths = _options(), _keep_files()
    except HitgistError as error:
        return make_response(_page(error=str(error)), 400 if isinstance(error, InputError) else 503)
    latest = [Progress(0, 0, 0)]

    def note(progress: Progress) -> None:
        latest[0] = progress

    run = _indexer.submit(index_paths, site().engine.store, paths, options, progress=note)

    def outcome() -> tuple[str, int]:
        try:
            report: Report = run.result()
        except HitgistError as error:
            return _page(error=f"The files are kept, but were not indexed. {error}"), 503
        problems = [(Path(problem.path).name, problem) for problem in report.problems]
        return _page(report=report, problems=problems), 200

    def lines() -> Iterator[bytes]:
        yield msgspec.json.encode(latest[0]) + b"\n"
        while wait([run], _PROGRESS_SECONDS).not_done:
            yield msgspec.json.encode(latest[0]) + b"\n"
        yield msgspec.json.encode({"page": outcome()[0]}) + b"\n"

    if "X-Live" not in request.headers:
        return make_response(outcome())
    headers = {"X-Accel-Buffering": "no"}
    return Response(stream_with_context(lines()), headers=headers, mimetype="application/jsonl")


@blueprint.post("/documents/remove")
def remove() -> Response:
    if reason := _why_off():
        raise Forbidden(reason)
    path = {path.name: path for path in upload_folder.kept(_folder())}.get(request.form["name"])
    if not path:
        raise NotFoundError("There is no upload of that name.")
    with suppress(NotFoundError):  # the file gave no documents
        _indexer.submit(remove_documents, site().engine.store, [str(path)]).result()
    with changing(_folder()):
        path.unlink(missing_ok=True)
    return redirect("/admin/documents?removed", 303)


def _folder() -> Path:
    return site().config.location.data / "uploads"


def _why_off() -> str:
    if site().config.demo:
        return "The demo never mixes with your documents. To add your own, run: hitgist serve"
    if not site().engine.source.status().writable:
        return "Hitgist only reads this Solr collection. Add documents with your own indexer."
    return ""


def _options() -> ReadOptions:
    given: dict[str, Any] = {name: request.form.get(name, "").strip() or None for name in _OPTIONS}
    return ReadOptions(**given)


def _keep_files() -> list[Path]:
    sent = [file for file in request.files.getlist("files") if file.filename]
    if not 0 < len(sent) <= MAX_FILES:
        raise InputError(f"Choose from 1 to {MAX_FILES} files.")
    return [upload_folder.keep(_folder(), file.filename or "", file.stream) for file in sent]


def _page(**shown: object) -> str:
    try:
        off, documents = _why_off(), site().engine.source.status().documents
    except BackendError as error:
        off, documents = str(error), None
    return render_template(
        "admin/documents.html",
        off=off,
        documents=documents,
        files=[(path.name, path.stat().st_size) for path in upload_folder.kept(_folder())],
        suffixes=SUFFIXES,
        max_bytes=MAX_BYTES,
        max_files=MAX_FILES,
        **shown,
    )
