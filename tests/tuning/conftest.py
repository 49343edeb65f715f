import pytest

from summarizer.text.analysis import analyse
from webapp.demo import demo_documents


@pytest.fixture(scope="session")
def reports():
    """The demo's reports of one theft."""
    return analyse([d for d in demo_documents() if d.id.startswith("spider-man")])
