"""The Flask app factory."""

from functools import partial
from importlib.resources import files

from flask import Flask

from summarizer.engine import Engine
from summarizer.settings.store import SettingsStore
from webapp import faults, guards
from webapp.admin.mount import mounted
from webapp.api import routes as api
from webapp.capacity import engine_queues
from webapp.commands import index_command
from webapp.pages import documents, filters
from webapp.pages import routes as pages
from webapp.site import Config, Site


def create_app(config: Config) -> Flask:
    engine = Engine.at(config.location, engine_queues())
    site = Site(config, engine, SettingsStore(config.location.data))
    app = _bare_app(site)
    app.register_blueprint(pages.blueprint)
    app.register_blueprint(documents.blueprint)
    app.register_blueprint(api.blueprint)
    with_admin = mounted(app.wsgi_app, partial(_bare_app, site), config.tallies)
    app.wsgi_app = with_admin  # type: ignore[method-assign,assignment]
    return app


def _bare_app(site: Site) -> Flask:
    app = Flask(
        __name__,
        template_folder=str(files("webapp.templates")),
        static_folder=str(files("webapp.static")),
        static_url_path="/static",
    )
    app.extensions["hitgist"] = site
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        demo=site.config.demo,
        is_private=site.config.is_private,
        index_command=partial(index_command, site.config.location),
    )
    filters.install(app)
    guards.install(app, site.config)
    faults.install(app)
    return app
