"""Who may use the admin pages: signing in and out, CSRF protection and the limit on guesses."""

import hmac
import re
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, g, make_response, redirect, render_template, request
from werkzeug import Response
from werkzeug.exceptions import Forbidden, RequestEntityTooLarge

from summarizer.errors import BackendError
from summarizer.settings import declared
from summarizer.settings.stored_files import StorageError
from webapp.admin import token, tune, uploads
from webapp.admin.sessions import Sessions
from webapp.replies import json_reply
from webapp.site import site

blueprint = Blueprint("access", __name__)

# A sign-in may carry the draft that was being edited when the session ended.
_SIGN_IN_BYTES = 2_000_000
# Three word lists at their limits, twice over and percent-encoded.
_FORM_BYTES = 10_000_000
_PAGE = re.compile(r"/admin(/[a-z]+|(?=\?))(\?[!-~]*)?")


@blueprint.before_app_request
def admit() -> Response | None:
    writing = request.method not in ("GET", "HEAD")
    if writing and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        raise Forbidden("Another site sent this form, so nothing was changed.")
    if request.endpoint == "access.sign_in":
        _limit_body(_SIGN_IN_BYTES)
        return None
    scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
    is_signed_in = _sessions().is_open(_cookie())
    # A browser never adds a bearer token by itself, so such a request cannot be forged.
    if not is_signed_in and (refusal := _check(bearer if scheme.lower() == "bearer" else "")):
        return refusal
    _limit_body(uploads.MAX_BYTES if request.endpoint == "uploads.upload" else _FORM_BYTES)
    if is_signed_in:
        # The same for every session, so that a draft in an open tab outlasts signing in again.
        g.csrf = _derived("csrf")
        if writing and not _equal(request.form.get("csrf", ""), g.csrf):
            raise Forbidden("This form is out of date, so nothing was changed. Reload its page.")
    return None


@blueprint.after_app_request
def keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.app_errorhandler(BackendError)
@blueprint.app_errorhandler(StorageError)
def storage_fault(error: BackendError | StorageError) -> tuple[str, int]:
    """The admin is told the whole cause, which readers are not."""
    title = "The collection or its data folder cannot be used"
    return render_template("fault.html", title=title, message=str(error)), 503


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> Response:
    if request.method == "GET":
        return redirect("/admin", 303)
    # People paste the whole link as often as the token.
    given = request.form.get("token", "").strip().rpartition("/admin#token=")[2]
    if refusal := _check(given):
        return refusal
    if "base" in request.form:
        g.csrf = _derived("csrf")
        reply = tune.preview()
    else:
        reply = redirect(_landing(), 303)
    reply.set_cookie(_cookie_name(), _sessions().start(), **_cookie_options())
    return reply


@blueprint.post("/sign-out")
def sign_out() -> Response:
    if not _sessions().end(_cookie()):
        site().config.tallies.end_all_sessions()
    reply = redirect("/", 303)
    reply.delete_cookie(_cookie_name(), **_cookie_options())
    return reply


def _landing() -> str:
    """The page that was asked for, or else the first that is of use."""
    asked = request.form.get("next", "")
    if _PAGE.fullmatch(asked):
        return asked
    with suppress(BackendError):
        status = site().engine.source.status()
        if status.writable and not status.documents:
            return "/admin/documents"
    return "/admin"


def _carried() -> dict[str, str]:
    """What the sign-in form must pass on: the page that was asked for, or a draft."""
    if request.method == "GET":
        query = f"?{urlencode({'q': request.args['q']})}" if "q" in request.args else ""
        return {"next": request.path + query}
    if (
        request.blueprint not in ("tune", "access")
        or (request.content_length or 0) > _SIGN_IN_BYTES
    ):
        return {}
    _limit_body(_SIGN_IN_BYTES)
    names = ("next", "q", "base", "revision", *declared())
    return {name: request.form.getlist(name)[-1] for name in names if name in request.form}


def _check(given: str) -> Response | None:
    """A refusal, unless this is the token. During a wait, a right guess is refused as well."""
    address, tallies = request.remote_addr or "", site().config.tallies
    if not given:
        return _locked(401)
    if wait := tallies.wait_seconds(address):
        reply = _locked(429, f"Too many wrong tokens. Try again in {wait} seconds.")
        reply.headers["Retry-After"] = str(wait)
        return reply
    if _equal(given.strip(), site().config.admin_token):
        return None
    tallies.count_wrong(address)
    return _locked(401, "That is not this server's token.")


def _locked(status: int, message: str = "") -> Response:
    if request.accept_mimetypes.best == "application/json":
        reply: Response = json_reply({"error": message or "Sign in first."}, status)
    else:
        page = render_template("admin/sign_in.html", error=message, token=token, carried=_carried())
        reply = make_response(page, status)
    if status == 401:
        reply.headers["WWW-Authenticate"] = 'Bearer realm="Hitgist admin"'
    return reply


def _limit_body(limit: int) -> None:
    request.max_content_length = limit
    request.max_form_memory_size = min(limit, _FORM_BYTES)
    request.max_form_parts = 2 * uploads.MAX_FILES
    if (request.content_length or 0) > limit:
        raise RequestEntityTooLarge(f"That is too much at once: the limit is {limit:,} bytes.")


def _sessions() -> Sessions:
    config = site().config
    return Sessions(_derived(f"session {config.tallies.session_salt}"), config.location.data)


def _cookie() -> str:
    return request.cookies.get(_cookie_name(), "")


def _cookie_name() -> str:
    """Browsers share cookies between ports, where the demo and a collection may both run."""
    return f"hitgist_{_derived('cookie')[:8]}"


def _cookie_options() -> dict[str, Any]:
    secure = request.is_secure or (request.origin or "").startswith("https://")
    return {"path": "/admin", "httponly": True, "samesite": "Strict", "secure": secure}


def _derived(purpose: str) -> str:
    return hmac.digest(site().config.admin_token.encode(), purpose.encode(), "sha256").hex()


def _equal(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())
