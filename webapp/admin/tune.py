"""The tuning page. Each of its buttons posts the whole form, so it works without JavaScript."""

from itertools import groupby
from operator import attrgetter
from typing import Any
from urllib.parse import urlencode

import msgspec
from flask import Blueprint, make_response, redirect, render_template, request
from werkzeug import Response

from summarizer.errors import HitgistError, InputError
from summarizer.settings import declared
from summarizer.settings.store import Saved, StaleError
from summarizer.settings.stored_files import StorageError
from summarizer.tuning.cases import Quote
from summarizer.tuning.fitting import fit
from summarizer.tuning.marks import Mark, by_query, cases_of
from summarizer.tuning.pairs import Pair
from summarizer.tuning.presets import PRESETS, THRESHOLDS, thresholds_of
from webapp.admin.draft import Draft
from webapp.admin.marks import mark_store, posted_mark
from webapp.admin.preview import Preview
from webapp.admin.wording import value_text
from webapp.site import site

blueprint = Blueprint("tune", __name__)
blueprint.add_app_template_filter(value_text)

_DEMO_QUERIES = ("spider-man", "napoleon")


@blueprint.app_template_filter()
def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


@blueprint.get("")
def page() -> Response:
    saved = site().store.read()
    query = request.args.get("q", _DEMO_QUERIES[0] if site().config.demo else "").strip()
    return _page(
        Draft.of(saved, query), saved, just_saved=saved.version(request.args.get("saved", type=int))
    )


@blueprint.get("/")
@blueprint.get("/<any(preview, mark, fit, save):_>")
def back_to_page(_: str = "") -> Response:
    """Where a reloaded or bookmarked form ends up."""
    return redirect("/admin", 303)


@blueprint.post("/preview")
def preview() -> Response:
    saved = site().store.read()
    draft = Draft.posted(saved)
    draft.query = request.form.get("visit", draft.query)
    return _page(draft, saved)


@blueprint.post("/mark")
def mark() -> Response:
    saved = site().store.read()
    draft = Draft.posted(saved)
    try:
        mark_store().put(posted_mark())
    except HitgistError as error:
        return _refusal(draft, saved, "The mark was not kept.", error)
    return _page(draft, saved)


@blueprint.post("/fit")
def fit_marks() -> Response:
    saved = site().store.read()
    draft = Draft.posted(saved)
    try:
        cases, lost = cases_of(mark_store().read(), site().engine, draft.settings)
        if lost and not cases:
            raise InputError(
                "None of your marks is among the hits that the draft reads. "
                "Raise “Hits to read”, or mark other pairs."
            )
        proposal = fit(cases, draft.settings, site().engine)
    except HitgistError as error:
        return _page(draft, saved, 400, fit_error=str(error))
    return _page(draft, saved, proposal=proposal, lost=len(lost))


@blueprint.post("/save")
def save() -> Response:
    store = site().store
    saved = store.read()
    draft = Draft.posted(saved)
    if draft.faults:
        return _page(draft, saved, 400, error="Nothing was saved. Your edits are still here.")
    try:
        number = store.save(draft.settings, draft.revision)
    except StaleError:
        saved = store.read()
        if not draft.onto(saved).unsaved:
            return _page(draft, saved, notice="Your edits are all saved already.")
        error = "Nothing was saved yet. Check the changes below, and save again."
        return _page(draft, saved, 409, error=error)
    except HitgistError as error:
        return _refusal(draft, saved, "Nothing was saved.", error)
    if not draft.unsaved and not saved.fault:
        return _page(draft, saved, notice="There was nothing to save.")
    # The script goes there by itself, once it knows that the draft is safe.
    status = 204 if _is_live() else 303
    return redirect(f"/admin?{urlencode({'q': draft.query, 'saved': number})}", status)


def _is_live() -> bool:
    """The script asks only for the parts that a draft changes."""
    return "X-Live" in request.headers


def _refusal(draft: Draft, saved: Saved, outcome: str, error: HitgistError) -> Response:
    status = 503 if isinstance(error, StorageError) else 400
    return _page(draft, saved, status, error=f"{outcome} {error}")


def _page(draft: Draft, saved: Saved, status: int = 200, **shown: Any) -> Response:
    draft, marks = draft.onto(saved), []
    try:
        marks = mark_store().read()
    except HitgistError as error:
        shown["marks_error"] = str(error)
    try:
        if draft.query:
            shown["preview"] = Preview(site().engine, draft.query, draft.settings, saved.settings)
    except HitgistError as error:
        shown["preview_error"] = str(error)
    verdicts = {mark.key: mark.same for mark in marks}

    def mark_of(pair: Pair) -> Mark:
        first, second = (Quote(span.text, span.id) for span in (pair.first, pair.second))
        mark = Mark(draft.query, first, second)
        return msgspec.structs.replace(mark, same=verdicts.get(mark.key))

    others = (setting for setting in declared().values() if setting.name not in THRESHOLDS)
    html = render_template(
        "admin/redraw.html" if _is_live() else "admin/tune.html",
        draft=draft,
        saved=saved,
        declared=declared(),
        thresholds=thresholds_of(draft.settings),
        groups=[(name, list(group)) for name, group in groupby(others, attrgetter("group"))],
        presets=PRESETS,
        lacks_models=saved.settings.reading == "close" and not site().engine.models,
        marks=marks,
        queries=by_query(marks),
        examples=_DEMO_QUERIES if site().config.demo else (),
        mark_of=mark_of,
        replace=msgspec.structs.replace,
        **shown,
    )
    return make_response(html, 400 if draft.faults else status)
