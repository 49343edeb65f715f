"""Replies that are whole before they are sent."""

import msgspec
from flask import Response


class Health(msgspec.Struct):
    status: str
    backend: str
    documents: int
    partial: bool


def whole_reply(body: bytes, content_type: str, status: int = 200) -> Response:
    # Passed through as a list, it goes out in one write instead of as a stream.
    return Response(body, status, content_type=content_type, direct_passthrough=True)


def json_reply(value: object, status: int = 200) -> Response:
    return whole_reply(msgspec.json.encode(value), "application/json", status)


def download(body: bytes, content_type: str, name: str) -> Response:
    reply = whole_reply(body, content_type)
    reply.headers["Content-Disposition"] = f"attachment; filename={name}"
    return reply
