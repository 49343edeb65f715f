import pytest

from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query

# Each report of the story has one wording of what all agree on.
SHARED = [
    "Rescue teams from Brenna searched the valley with dogs. The river Osk burst its banks after "
    "days of heavy rain.",
    "Heavy rain had fallen for days before the river Osk burst its banks. Dogs helped rescue teams "
    "from Brenna to search the valley.",
    "The valley was searched by Brenna rescue teams and their dogs. Days of rain made the river "
    "Osk burst its banks.",
    "After heavy rain the banks of the river Osk burst. Rescue teams with dogs came from Brenna to "
    "search the valley.",
]


@pytest.fixture
def story():
    """story(*openings) digests reports "0", "1", ... of one flood."""

    def story(*openings, dates=(), models=None, query=""):
        dated = [*dates, *[""] * len(openings)]
        documents = [
            Document(str(n), f"{opening} {SHARED[n]}", date=dated[n])
            for n, opening in enumerate(openings)
        ]
        hits = analyse(documents)
        return make_digest(hits, parse_query(query), DEFAULTS, models=models).digest

    return story


@pytest.fixture
def sides():
    """Each difference as its kind and its variants' texts."""
    return lambda digest: [
        (found.kind, sorted(variant.text for variant in found.variants))
        for found in digest.differences
    ]
