"""The pages that readers see."""

from collections.abc import Iterator
from urllib.parse import urlencode

from flask import Blueprint, Response, render_template, request, stream_with_context
from msgspec import structs

from summarizer.answers import Answers, is_question
from summarizer.backends.protocols import Search
from summarizer.search.hit_list import HitList
from summarizer.settings import Settings
from summarizer.topics.finding import Topic
from webapp import parameters
from webapp.pages.digest_view import DigestView
from webapp.site import site

blueprint = Blueprint("pages", __name__)

_SOURCES_SHOWN = 12
# What a link to another view of the same search keeps.
_KEPT = ("q", "view", "source", "since", "until", "sort", "topic", "rows", "points")
# Where results.html leaves room for the digest. Users' text cannot hold it: "<" is escaped.
_DIGEST_SLOT = "<!--digest-->"


@blueprint.get("/")
def results() -> Response | str:
    if not request.args.get("q", "").strip():
        return render_template("home.html", documents=site().engine.source.status().documents)
    settings = site().engine.settings()
    search = parameters.requested_search(settings)
    clustering = parameters.choice("view", ("search", "cluster")) == "cluster"
    parameters.choice("points", parameters.POINT_ORDERS)
    hits = parameters.requested_hits(search, settings)
    page = int(request.args.get("page") or 1)
    first = (page - 1) * int(request.args.get("rows") or settings.hits) + 1
    numbers = {hit.document.id: number for number, hit in enumerate(hits.analysed, first)}
    ticked = set(request.args.getlist("ids") if "chosen" in request.args else numbers)
    html = render_template(
        "results.html",
        q=search.query.text,
        search=search,
        reply=site().engine.describe(hits, search.query, settings),
        clustering=clustering,
        page=page,
        first=first,
        ticked=ticked,
        link=_link,
        kept=_kept(),
        answer=_sure_answer(search, settings) if page == 1 else None,
        correction=None if hits.complete else site().engine.did_you_mean(search.query.text),
        sources=_sources(search),
        topics=_topics(search, settings) if "topics" in request.args else None,
        empty=not hits.total and not site().engine.source.status().documents,
    )
    if _DIGEST_SLOT not in html:
        return html
    before, after = html.split(_DIGEST_SLOT)

    def parts() -> Iterator[str]:
        """The hits are on their way before the digest is begun."""
        yield before
        kept = [entry for entry in hits.entries if entry.match.analysed.document.id in ticked]
        yield _digest(structs.replace(hits, entries=kept), search, settings, numbers) + after

    return Response(stream_with_context(parts()), headers={"X-Accel-Buffering": "no"})


@blueprint.get("/topics")
def topics() -> str:
    """The topic filters alone, which the page fetches once the digest is shown."""
    settings = site().engine.settings()
    found = _topics(parameters.requested_search(settings), settings)
    return render_template("topics.html", topics=found, link=_link)


@blueprint.get("/document")
def document() -> str:
    ids = [request.args.get("id", "")]
    found = site().engine.fetch(ids, site().engine.settings()).analysed[0].document
    # A link made before the document changed may point past its end; it then marks nothing.
    start, end = (parameters.whole_number(name, 0, 0, 2**32) for name in ("start", "end"))
    marks = start < end <= len(found.text)
    return render_template("document.html", document=found, span=(start, end) if marks else None)


@blueprint.get("/opensearch.xml")
def opensearch() -> Response:
    return Response(
        render_template("opensearch.xml"), mimetype="application/opensearchdescription+xml"
    )


def _digest(hits: HitList, search: Search, settings: Settings, numbers: dict[str, int]) -> str:
    digest = parameters.in_requested_order(site().engine.digest(hits, search.query, settings))
    view = DigestView(digest, {hit.document.id: hit for hit in hits.analysed}, numbers, settings)
    chosen = [("q", search.query.text), *(("ids", hit.id) for hit in digest.hits)]
    order = request.args.get("points") or "support"
    return render_template(
        "digest.html",
        view=view,
        shown=settings.points_shown,
        order=order,
        link=_link,
        export=f"/api/digest?{urlencode([*chosen, ('points', order)])}",
    )


def _sure_answer(search: Search, settings: Settings) -> Answers | None:
    if not is_question(search.query.text):
        return None
    found = site().engine.answer(search, settings)
    return (
        found
        if found.answers and found.answers[0].confidence >= settings.answer_confidence
        else None
    )


def _sources(search: Search) -> list[tuple[str, int]]:
    """Counted without the source filter, so that a second source can be ticked."""
    counts = site().engine.source.sources(structs.replace(search, sources=()), _SOURCES_SHOWN)
    return list((dict.fromkeys(search.sources, 0) | dict(counts)).items())


def _topics(search: Search, settings: Settings) -> list[Topic]:
    return site().engine.topics(search, settings).topics


def _kept(*also: str) -> list[tuple[str, str]]:
    names = _KEPT + also
    return [
        (name, value) for name, value in request.args.items(multi=True) if value and name in names
    ]


def _link(*also: str, **changes: object) -> str:
    """This page's URL with some parameters changed; None drops one."""
    pairs = [(name, value) for name, value in _kept(*also) if name not in changes]
    return f"/?{urlencode(pairs + [(n, str(v)) for n, v in changes.items() if v is not None])}"
