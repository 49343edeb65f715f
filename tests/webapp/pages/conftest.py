import pytest


@pytest.fixture
def open_page(browser, server):
    pages, faults = [], []

    def open_page(path, width=1300, at=server, **options):
        page = browser.new_page(viewport={"width": width, "height": 800}, **options)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.goto(at.url + path)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def own_server(serving, browser, embedded, tmp_path):
    """A server on `embedded`, which a test fills and changes."""
    with serving("serve", "--data", tmp_path) as running:
        yield running
        # A page that is still loading would report the server's end as a fault.
        for context in browser.contexts:
            context.close()
