import pytest

from summarizer import summarize

# Sentences with nothing in common, so that test documents are not copies of each other.
OWN = [
    "Violinists rehearsed quietly inside an old chapel. Their conductor arrived late by tram.",
    "Glaciers carve deep valleys over many centuries. Meltwater feeds turquoise lakes below.",
    "Bakers knead sourdough before sunrise each morning. Ovens glow along narrow alleys.",
    "Astronomers photographed a distant spiral galaxy. Telescopes need dark mountain skies.",
    "Gardeners prune roses during mild winters. Compost enriches sandy soil quickly.",
    "Sailors mended torn canvas near the harbour. Gulls circled above wooden piers.",
]


@pytest.fixture
def documents():
    """documents(*claims) gives hits "0", "1", ... that each have one claim and their own text."""

    def documents(*claims):
        return [{"id": str(n), "text": f"{claim} {OWN[n]}"} for n, claim in enumerate(claims)]

    return documents


@pytest.fixture
def digest(documents):
    return lambda *claims, query="", **settings: summarize(documents(*claims), query, **settings)
