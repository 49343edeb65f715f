"""The JSON API."""

from flask import Blueprint, Response, request

from summarizer.digest.results import Digest
from summarizer.text.query import parse_query
from webapp import parameters
from webapp.api.bodies import posted
from webapp.output import exports
from webapp.replies import Health, download, json_reply, whole_reply
from webapp.site import site

blueprint = Blueprint("api", __name__)


@blueprint.get("/health")
def health() -> Response:
    status = site().engine.source.status()
    return json_reply(Health("ok", status.name, status.documents, status.partial))


@blueprint.get("/api/search")
def search() -> Response:
    settings = parameters.requested_settings()
    wanted = parameters.requested_search(settings)
    hits = parameters.requested_hits(wanted, settings)
    return json_reply(site().engine.describe(hits, wanted.query, settings))


@blueprint.get("/api/digest")
def digest() -> Response:
    found = parameters.requested_digest(parameters.requested_settings())
    return _exported(found, request.args.get("q", ""))


@blueprint.post("/api/digest")
def posted_digest() -> Response:
    with posted(parameters.requested_settings()) as (hits, query, settings):
        found = site().engine.digest(hits, query, settings)
        return _exported(parameters.in_requested_order(found), query.text)


@blueprint.get("/api/topics")
def topics() -> Response:
    settings = parameters.requested_settings()
    return json_reply(site().engine.topics(parameters.requested_search(settings), settings))


@blueprint.post("/api/topics")
def posted_topics() -> Response:
    with posted(parameters.requested_settings()) as (hits, query, settings):
        return json_reply(site().engine.topics_in(hits, query, settings))


@blueprint.get("/api/answer")
def answers() -> Response:
    settings = parameters.requested_settings()
    return json_reply(site().engine.answer(parameters.requested_search(settings), settings))


@blueprint.post("/api/answer")
def posted_answers() -> Response:
    with posted(parameters.requested_settings()) as (hits, query, settings):
        return json_reply(site().engine.answer_in(hits, query, settings))


@blueprint.get("/api/suggest")
def suggest() -> Response:
    """In the OpenSearch suggestions format, which browsers read too."""
    typed = parse_query(request.args.get("q", ""), site().engine.settings().max_query_words).text
    return json_reply([typed, site().engine.suggestions(typed)])


@blueprint.get("/api/openapi.json")
def openapi() -> Response:
    from webapp.api.openapi import description

    return json_reply(description())


def _exported(found: Digest, query: str) -> Response:
    form = exports.FORMATS[parameters.choice("format", list(exports.FORMATS))]
    body = form.write(found, query, ())
    if "format" in request.args:
        return download(body, form.media_type, f"digest.{form.suffix}")
    return whole_reply(body, form.media_type)
