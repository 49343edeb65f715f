"""Adding documents from the browser, with progress, and taking them out again."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import msgspec
from flask import Blueprint, make_response, redirect, render_template, request, stream_with_context
from werkzeug import Response
from werkzeug.exceptions import Forbidden

from summarizer.errors import HitgistError, InputError, NotFoundError
from summarizer.indexing import Progress
from summarizer.indexing.uploads import folder as upload_folder
from summarizer.indexing.uploads.uploads import Uploads
from summarizer.readers import SUFFIXES, ReadOptions
from webapp.site import site

blueprint = Blueprint("uploads", __name__)

MAX_BYTES = 500_000_000
MAX_FILES = 500
_OPTIONS = ("text_column", "title_column", "date_order", "encoding")
_REMOVED = {
    "before": "It is already removed.",
    "all": "Removed.",
    "some": "Removed. The documents that other files give too are kept.",
}
_PROGRESS_SECONDS = 0.2
# One run at a time bounds memory, and it goes on to its end if the browser leaves.
_indexer = ThreadPoolExecutor(1)


@blueprint.get("/documents")
def page() -> str:
    return _page(notice=_REMOVED.get(request.args.get("removed", ""), ""))


@blueprint.post("/documents")
def upload() -> Response:
    if reason := _why_off():
        raise Forbidden(reason)
    try:
        options = _options()
        names = _keep_files(options)
    except HitgistError as error:
        return make_response(_page(error=str(error)), 400 if isinstance(error, InputError) else 503)
    return _indexing(names, options)


@blueprint.post("/documents/index")
def index_again() -> Response:
    if reason := _why_off():
        raise Forbidden(reason)
    return _indexing([request.form["again"]], None)


@blueprint.post("/documents/remove")
def remove() -> Response:
    if reason := _why_off():
        raise Forbidden(reason)
    try:
        report = _indexer.submit(_uploads().remove, request.form["name"]).result()
    except NotFoundError:
        return redirect("/admin/documents?removed=before", 303)
    return redirect(f"/admin/documents?removed={'some' if report.problems else 'all'}", 303)


def _indexing(names: list[str], options: ReadOptions | None) -> Response:
    """The script gets a line of JSON for each step, and the page in the last one."""
    latest = [Progress(0, 0, 0)]

    def note(progress: Progress) -> None:
        latest[0] = progress

    run = _indexer.submit(_uploads().index, names, options, note)

    def outcome() -> tuple[str, int]:
        try:
            report = run.result()
        except NotFoundError as error:
            return _page(error=str(error)), 404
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


def _uploads() -> Uploads:
    return Uploads(site().engine.store, site().config.location.data)


def _why_off() -> str:
    if site().config.demo:
        return "The demo never mixes with your documents. To add your own, run: hitgist serve"
    if not site().engine.source.status().writable:
        return "Hitgist only reads this Solr collection. Add documents with your own indexer."
    return ""


def _options() -> ReadOptions:
    given: dict[str, Any] = {name: request.form.get(name, "").strip() or None for name in _OPTIONS}
    return ReadOptions(**given)


def _keep_files(options: ReadOptions) -> list[str]:
    sent = [file for file in request.files.getlist("files") if file.filename]
    if not 0 < len(sent) <= MAX_FILES:
        raise InputError(f"Choose from 1 to {MAX_FILES} files.")
    folder = _uploads().folder
    return [upload_folder.keep(folder, f.filename or "", f.stream, options).name for f in sent]


def _page(**shown: object) -> str:
    try:
        off, documents = _why_off(), site().engine.source.status().documents
        files = [] if off else _uploads().listing()
    except HitgistError as error:
        off, documents, files = str(error), None, []
    return render_template(
        "admin/documents.html",
        off=off,
        documents=documents,
        files=files,
        suffixes=SUFFIXES,
        max_bytes=MAX_BYTES,
        max_files=MAX_FILES,
        **shown,
    )
