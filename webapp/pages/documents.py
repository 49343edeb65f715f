"""A document's page, and the uploaded PDF that it came from."""

from pathlib import Path
from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request, send_file

from summarizer.errors import NotFoundError
from summarizer.indexing.uploads.originals import Original
from summarizer.text.analysis import Analysed
from webapp import parameters
from webapp.pages.citations import cited_place
from webapp.pages.document_view import paragraphs_of
from webapp.pages.state import State
from webapp.site import site

blueprint = Blueprint("documents", __name__)


@blueprint.get("/document")
def page() -> str:
    hit = _requested()
    start, end = (parameters.whole_number(name, 0, 0, 2**32) for name in ("start", "end"))
    place = cited_place(hit, start, end, parameters.given("check")) if start < end else None
    original, results = _original(hit), _results_before()
    return render_template(
        "document.html",
        document=hit.document,
        paragraphs=paragraphs_of(hit.document, place),
        page=hit.document.page_at(place[0]) if place else None,
        has_changed=start < end and not place,
        file_name=original and original.name,
        has_pdf=_pdf(original) is not None,
        q=parameters.given("q"),
        back=results or State(parameters.given("q"), "cluster").url,
    )


@blueprint.get("/original")
def uploaded_pdf() -> Response:
    if not (path := _pdf(_original(_requested()))):
        raise NotFoundError("That document did not come from an uploaded PDF.")
    return send_file(path, "application/pdf")


def _original(hit: Analysed) -> Original | None:
    return site().engine.original(hit.document.id, site().config.location.data)


def _pdf(original: Original | None) -> Path | None:
    """Other uploads stay private: they may hold sheets, columns or text that were not indexed."""
    path = original.upload if original else None
    return path.absolute() if path and path.suffix.lower() == ".pdf" and path.is_file() else None


def _requested() -> Analysed:
    engine = site().engine
    return engine.fetch([parameters.given("id")], engine.settings()).analysed[0]


def _results_before() -> str:
    """The results page that the reader came from, with all that was chosen there."""
    try:
        before = urlsplit(request.referrer or "")
    except ValueError:
        return ""
    is_results = before.netloc == request.host and before.path == "/" and before.query
    return f"/?{before.query}" if is_results else ""
