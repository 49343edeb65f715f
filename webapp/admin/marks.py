"""The page that lists the marks."""

from functools import cache, partial

import msgspec
from flask import Blueprint, Response, redirect, render_template, request
from werkzeug import Response as AnyResponse

from summarizer.errors import BackendError, HitgistError, InputError
from summarizer.tuning.labelled import as_labelled
from summarizer.tuning.marks import Mark, MarkStore, by_query, cases_of, is_in_collection
from webapp.output.phrases import counted
from webapp.site import site

blueprint = Blueprint("marks", __name__)

_DONE = {"forget": "Those marks are removed.", "back": "That mark is taken back."}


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
    uncounted: dict[Mark, str] = {}
    error = ""
    try:
        marks = mark_store().read()
        uncounted = _reasons_not_counted(marks)
    except BackendError as fault:
        error = f"The marks cannot be checked against the collection. {fault}"
    except HitgistError as fault:
        error = str(fault)
    return render_template(
        "admin/marks.html",
        queries=by_query(marks),
        uncounted=uncounted,
        notice=_DONE.get(request.args.get("done", "")),
        error=error,
        replace=msgspec.structs.replace,
    )


@blueprint.post("/marks")
def change() -> AnyResponse:
    if "forget" in request.form:
        # Only the marks that the page listed, and none that another admin has made since.
        mark_store().remove(set(request.form["forget"].split()))
        return redirect("/admin/marks?done=forget", 303)
    mark_store().put(mark := posted_mark())
    if mark.same is None:
        return redirect("/admin/marks?done=back", 303)
    return redirect(f"/admin/marks#mark-{mark.fingerprint}", 303)


@blueprint.get("/marks.jsonl")
def download() -> Response:
    headers = {"Content-Disposition": "attachment; filename=marks.jsonl"}
    return Response(as_labelled(mark_store().read()), headers=headers, mimetype="application/jsonl")


def _reasons_not_counted(marks: list[Mark]) -> dict[Mark, str]:
    engine = site().engine
    settings = engine.settings()
    exists = cache(partial(is_in_collection, engine=engine, settings=settings))
    outside = (
        f"These sentences are not both in the {counted(settings.hits, 'hit')} that readers get"
    )
    gone = "The collection no longer has both of these sentences"
    return {
        mark: outside if exists(mark.first) and exists(mark.second) else gone
        for mark in cases_of(marks, engine, settings)[1]
    }
