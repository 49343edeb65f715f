"""Put the admin pages beside the public ones, and time the public ones."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from time import perf_counter
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.wsgi import ClosingIterator

from webapp.tallies import TIMED, Tallies


def mounted(
    public: WSGIApplication, new_app: Callable[[], Flask], tallies: Tallies
) -> WSGIApplication:
    """The admin is an app of its own, so that its hooks and routes cost readers nothing."""

    @cache
    def admin() -> Flask:
        from webapp.admin import access, history, marks, status, tune, uploads

        app = new_app()
        for area in (access, tune, marks, history, uploads, status):
            app.register_blueprint(area.blueprint, url_prefix="/admin")
        return app

    def dispatch(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if path in TIMED:
            started, body = perf_counter(), public(environ, start)
            if isinstance(body, list):
                tallies.record(path, started)
                return body
            # A page is streamed, so it is not done until its reply is closed.
            return ClosingIterator(body, partial(tallies.record, path, started))
        if path == "/admin" or path.startswith("/admin/"):
            return admin()(environ, start)
        return public(environ, start)

    return dispatch
