"""The page that lists the marks."""

import msgspec
from flask import Blueprint, Response, redirect, render_template, request
from werkzeug import Response as AnyResponse

from summarizer.errors import BackendError, HitgistError, InputError
from summarizer.tuning.labelled import as_labelled
from summarizer.tuning.marks import Mark, MarkStore, by_query, cases_of
from webapp.site import site

blueprint = Blueprint("marks", __name__)


def mark_store() -> MarkStore:
    return MarkStore(site().config.location.data)


def posted_mark() -> Mark:
    try:
        return msgspec.json.decode(request.form.get("mark", ""), type=Mark)
    except (ValueError, RecursionError) as error:
        raise InputError(f"That is not a mark: {error}.") from None


@blueprint.get("/marks")
def page() -> str:
    marks: list[Mark] = []
    lost: list[Mark] = []
    error = ""
    try:
        marks = mark_store().read()
        lost = cases_of(marks, site().engine, site().engine.settings())[1]
    except BackendError as fault:
        error = f"The marks cannot be checked against the collection. {fault}"
    except HitgistError as fault:
        error = str(fault)
    return render_template(
        "admin/marks.html",
        queries=by_query(marks),
        lost=set(lost),
        error=error,
        replace=msgspec.structs.replace,
    )


@blueprint.post("/marks")
def change() -> AnyResponse:
    if "forget" in request.form:
        mark_store().remove_query(request.form["forget"])
    else:
        mark_store().put(posted_mark())
    return redirect("/admin/marks", 303)


@blueprint.get("/marks.jsonl")
def download() -> Response:
    headers = {"Content-Disposition": "attachment; filename=marks.jsonl"}
    return Response(as_labelled(mark_store().read()), headers=headers, mimetype="application/jsonl")
