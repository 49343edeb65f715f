"""The home page and the results."""

from collections.abc import Callable, Iterator, Sequence

from flask import Blueprint, Response, render_template, request, stream_with_context
from msgspec import structs

from summarizer.answers import is_question
from summarizer.errors import HitgistError
from webapp import parameters
from webapp.faults import public_message
from webapp.output import exports
from webapp.output.report import notes_on
from webapp.pages.digest_view import DigestView
from webapp.pages.listing import Listing, search_of, with_usable_dates
from webapp.pages.state import State
from webapp.replies import download
from webapp.site import site

blueprint = Blueprint("pages", __name__)

_SOURCES_LISTED = 100
# Where results.html leaves room for what takes longer. Users' text cannot hold it: "<" is escaped.
_LATER = "<!--later-->"


@blueprint.get("/")
def results() -> Response | str:
    engine = site().engine
    if not request.args.get("q", "").strip():
        return render_template("home.html", documents=engine.source.status().documents)
    listing = _listing()
    state, reply = listing.state, listing.reply
    asking = state.page == 1 and bool(reply.hits) and is_question(state.q)
    is_dated = bool(state.since or state.until)
    html = render_template(
        "results.html",
        listing=listing,
        state=state,
        reply=reply,
        asking=asking,
        correction=None if reply.complete or is_dated else engine.did_you_mean(state.q),
        abilities=engine.source.abilities(),
        sources=_sources(listing),
        topics=engine.topics(listing.search, listing.settings).topics
        if "topics" in request.args
        else None,
        undated_matches=listing.matches_without_dates() if is_dated and not reply.total else 0,
        empty=not reply.total and not engine.source.status().documents,
    )
    later = [_answer] * asking + [_digest] * (state.clustering and bool(reply.hits))
    if not later:
        return html
    parts = stream_with_context(_streamed(html, later, listing))
    return Response(parts, headers={"X-Accel-Buffering": "no"})


@blueprint.get("/topics")
def topics() -> str:
    """The topic links alone, which the page fetches once it has loaded."""
    settings = site().engine.settings()
    state = with_usable_dates(State.requested(settings))[0]
    found = site().engine.topics(search_of(state, settings), settings).topics
    return render_template("topics.html", topics=found, state=state)


@blueprint.get("/download")
def digest_file() -> Response:
    listing = _listing()
    form = exports.FORMATS[parameters.choice("format", list(exports.FORMATS))]
    body = form.write(listing.digest(), listing.state.q, listing.left_out)
    return download(body, form.media_type, f"digest.{form.suffix}")


@blueprint.get("/opensearch.xml")
def opensearch() -> Response:
    return Response(
        render_template("opensearch.xml"), mimetype="application/opensearchdescription+xml"
    )


def _listing() -> Listing:
    settings = site().engine.settings()
    return Listing(site().engine, State.requested(settings), settings)


def _streamed(
    html: str, later: Sequence[Callable[[Listing], str]], listing: Listing
) -> Iterator[str]:
    """The hits are on their way before the answer and the digest are begun."""
    before, marker, after = html.partition(_LATER)
    yield before + marker
    for render in later:
        try:
            yield render(listing)
        except HitgistError as error:
            part = "answer" if render is _answer else "digest"
            yield render_template("late_fault.html", part=part, message=public_message(error))
    yield after


def _answer(listing: Listing) -> str:
    found = site().engine.answer(listing.search, listing.settings)
    sure = found.sure(listing.settings.answer_confidence)
    return render_template("answer_slot.html", answer=found, sure=sure, q=listing.state.q)


def _digest(listing: Listing) -> str:
    view = DigestView(listing.digest(), listing.documents, listing.settings)
    notes = notes_on(view.digest, listing.left_out)
    return render_template(
        "digest/digest.html",
        view=view,
        notes=notes,
        listing=listing,
        state=listing.state,
        q=listing.state.q,
    )


def _sources(listing: Listing) -> list[tuple[str, int]]:
    """The ticked ones first. Counted without the source filter, so that more can be ticked."""
    everywhere = structs.replace(listing.search, sources=())
    part = request.args.get("source_has", "").strip()[:100]
    counts = site().engine.source.sources(everywhere, _SOURCES_LISTED, part)
    return list((dict.fromkeys(listing.state.source, 0) | dict(counts)).items())
