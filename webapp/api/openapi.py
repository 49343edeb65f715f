"""The OpenAPI description, made from the reply types and the settings."""

from importlib.metadata import version
from typing import Any

import msgspec

from summarizer.answers import Answers
from summarizer.digest.results import Digest
from summarizer.engine import SearchReply, TopicsReply
from summarizer.search.request import ORDERS
from summarizer.settings import LIMITS, Settings, declared
from webapp.output.exports import FORMATS
from webapp.parameters import MAX_ROWS, POINT_ORDERS
from webapp.replies import Health

Schema = dict[str, Any]
_TEXT: Schema = {"type": "string"}
_TEXTS: Schema = {"type": "array", "items": _TEXT}
_FAULTS = {
    "400": "Malformed, or past a limit",
    "404": "No such document or topic",
    "408": "The body arrived too slowly",
    "413": "The body is too large",
    "429": "Too much costly work is under way; try again after Retry-After seconds",
    "503": "The index cannot be reached",
}


class Fault(msgspec.Struct):
    error: str


def description() -> Schema:
    types = (
        SearchReply,
        Digest,
        TopicsReply,
        Answers,
        Health,
        Fault,
        Settings,
    )
    references, schemas = msgspec.json.schema_components(
        types, ref_template="#/components/schemas/{name}"
    )
    hits, digest, topics, answers, health, fault, _ = references
    settings = {
        name: schema
        for name, schema in schemas.pop("Settings")["properties"].items()
        if declared()[name].group != LIMITS
    }
    suggestions = {"type": "array", "items": {"anyOf": [_TEXT, _TEXTS]}, "maxItems": 2}
    query = _parameter("q", 'Words, "phrases" and -exclusions.', _TEXT)
    search = [
        query,
        _parameter("source", "Only hits from these outlets.", _TEXTS),
        _parameter("since", "Only hits of this ISO date or later.", _TEXT),
        _parameter("until", "Only hits of this ISO date or earlier.", _TEXT),
        _parameter("sort", "The order of the hits.", {"enum": list(ORDERS)}),
        *(
            _parameter(
                name, schema["description"], _TEXT if schema.get("type") == "array" else schema
            )
            for name, schema in settings.items()
        ),
    ]
    paging = [
        _parameter("page", "Counted from 1.", {"type": "integer", "minimum": 1}),
        _parameter("rows", "Hits a page.", {"type": "integer", "minimum": 1, "maximum": MAX_ROWS}),
        _parameter("topic", "Only the hits in the topic with this label.", _TEXT),
    ]
    output = [
        _parameter("points", "The order of the points.", {"enum": list(POINT_ORDERS)}),
        _parameter("format", "Download the digest in this form.", {"enum": list(FORMATS)}),
    ]
    ids = _parameter("ids", "Digest these documents instead of the top hits.", _TEXTS)

    def operation(summary: str, reply: Schema, parameters: list[Schema], **more: Any) -> Schema:
        content = _json(reply)
        if reply is digest:
            content |= {"text/markdown": {"schema": _TEXT}, "text/csv": {"schema": _TEXT}}
        responses = {"200": {"description": summary, "content": content}}
        responses |= {
            code: {"description": why, "content": _json(fault)} for code, why in _FAULTS.items()
        }
        return {"summary": summary, "parameters": parameters, "responses": responses, **more}

    body = {"required": True, "content": _json(_body(settings))}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Hitgist", "version": version("hitgist")},
        "paths": {
            "/health": {"get": operation("The server can serve", health, [])},
            "/api/search": {"get": operation("A page of hits", hits, search + paging)},
            "/api/digest": {
                "get": operation(
                    "The digest of a search", digest, [*search, *paging, *output, ids]
                ),
                "post": operation("The digest of your own hits", digest, output, requestBody=body),
            },
            "/api/topics": {
                "get": operation("The topics of a search", topics, search),
                "post": operation("The topics of your own hits", topics, [], requestBody=body),
            },
            "/api/answer": {
                "get": operation("Answers to a question", answers, search),
                "post": operation("Answers from your own hits", answers, [], requestBody=body),
            },
            "/api/suggest": {
                "get": operation("The query and its completions", suggestions, [query])
            },
        },
        "components": {"schemas": schemas},
    }


def _body(settings: Schema) -> Schema:
    optional = {"type": ["string", "null"]}
    fields = dict.fromkeys(("title", "url", "date", "source", "language", "text"), optional)
    document = {
        "type": "object",
        "required": ["text"],
        "properties": {"id": {"type": ["string", "number", "null"]}, **fields},
    }
    return {
        "type": "object",
        "required": ["documents"],
        "properties": {
            "query": optional,
            "documents": {"type": "array", "items": document},
            "settings": {
                "type": "object",
                "properties": {
                    name: {"anyOf": [schema, _TEXT]} for name, schema in settings.items()
                },
                "additionalProperties": False,
            },
        },
    }


def _parameter(name: str, text: str, schema: Schema) -> Schema:
    return {"name": name, "in": "query", "description": text, "schema": schema}


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}
