"""Earlier settings, and settings as a file: undo, restore, reset, export and import."""

from flask import Blueprint, make_response, redirect, render_template, request
from werkzeug import Response

from summarizer.errors import HitgistError, InputError
from summarizer.settings import DEFAULTS
from summarizer.settings.store import StaleError, exported, imported
from summarizer.settings.stored_files import StorageError
from webapp.admin.wording import changes_text
from webapp.site import site

blueprint = Blueprint("history", __name__)

_DONE = {
    "undo": "That change was undone.",
    "partly": "That change was undone, except where someone has since set the same setting.",
    "restore": "That version is in use again.",
    "reset": "The defaults are in use.",
    "import": "The file's settings are in use.",
}


@blueprint.get("/history")
def page() -> Response:
    return _page(200, notice=_DONE.get(request.args.get("done", ""), ""))


@blueprint.post("/<any(undo, restore, reset, import):action>")
def change(action: str) -> Response:
    store, revision = site().store, request.form.get("revision", "")
    try:
        if action == "undo" and (number := request.form.get("undo", type=int)) is not None:
            action = "undo" if store.undo_version(number) else "partly"
        elif action == "undo":
            store.undo(revision)
        elif action == "restore":
            store.restore(request.form.get("version", -1, type=int), revision)
        elif action == "reset":
            store.save(DEFAULTS, revision, "Reset to the defaults")
        elif file := request.files.get("file"):
            name = (file.filename or "")[:100]
            store.save(imported(file.read(), name), revision, f"Imported {name}")
        else:
            raise InputError("Choose a file to import.")
    except HitgistError as error:
        status = {StaleError: 409, StorageError: 503}.get(type(error), 400)
        return _page(status, error=f"Nothing was changed. {error}")
    return redirect(f"/admin/history?done={action}", 303)


@blueprint.get("/settings.json")
def export() -> Response:
    """The ETag is the revision that a script must quote to change them."""
    saved = site().store.read()
    headers = {"Content-Disposition": "attachment; filename=hitgist-settings.json"}
    reply = Response(exported(saved.settings), headers=headers, mimetype="application/json")
    reply.set_etag(saved.revision)
    return reply


def _page(status: int, **shown: str) -> Response:
    saved = site().store.read()
    states = [version.in_full() for version in saved.history]
    changes = [None if saved.history[0].number else [], *map(changes_text, states, states[1:])]
    html = render_template(
        "admin/history.html",
        saved=saved,
        versions=list(zip(saved.history, changes, strict=True))[::-1],
        undoing=saved.undo_target and changes_text(saved.settings, saved.undo_target.in_full()),
        **shown,
    )
    return make_response(html, status)
