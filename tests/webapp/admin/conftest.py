import pytest
from lxml import html

from summarizer.backends.location import Location
from webapp.app import create_app
from webapp.demo import install_demo
from webapp.site import Config

TOKEN = "a-token-for-the-tests"


class Admin:
    """A browser without JavaScript: it sends what the page's forms hold."""

    def __init__(self, app):
        self.app, self.client = app, app.test_client()
        self.client.post("/admin/sign-in", data={"token": TOKEN})

    def open(self, path):
        return self._show(self.client.get(path, follow_redirects=True))

    def press(self, selector, **typed):
        button = self.page.xpath(f"//button[{selector}]")[0]
        form = next(button.iterancestors("form"))
        data = dict(form.form_values()) | typed
        if button.get("name"):
            data[button.get("name")] = button.get("value")
        action = button.get("formaction", form.action).partition("#")[0]
        return self._show(self.client.post(action, data=data, follow_redirects=True))

    def value(self, name):
        return self.page.get_element_by_id(name).value

    def _show(self, reply):
        self.page = html.fromstring(reply.text)
        self.text = " ".join(self.page.text_content().split())
        return reply.status_code


@pytest.fixture
def token():
    return TOKEN


@pytest.fixture
def app_with(tmp_path):
    def app_with(solr=None, **options):
        return create_app(Config(Location(tmp_path, solr), admin_token=TOKEN, **options))

    return app_with


@pytest.fixture
def sign_in():
    return Admin


@pytest.fixture
def admin(app_with, embedded):
    """On the tuning page, with the demo's texts in the collection."""
    install_demo(embedded)
    admin = Admin(app_with())
    admin.open("/admin?q=spider-man")
    return admin
