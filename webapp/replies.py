"""JSON replies."""

import msgspec
from flask import Response


def json_reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type="application/json")
