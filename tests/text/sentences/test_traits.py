import pytest

from summarizer.documents import Block, Document
from summarizer.text import traits
from summarizer.text.analysis import analyse

PROSE = " ".join(f"Rivers carry silt down to the coast in season {n}." for n in range(12))


def traits_of(sentence, blocks=()):
    """Those of the first sentence of a paragraph amid prose."""
    text = f"{PROSE}\n\n{sentence}\n\n{PROSE}"
    (hit,) = analyse([Document("a", text, blocks=blocks)])
    return next(row[-1] for row in hit.analysis.sentences.tolist() if row[0] > len(PROSE))


@pytest.mark.parametrize(
    "sentence",
    [
        "Journal of Coastal Studies, 12(3):44-61, June 1994.",
        "[7] K. Holm and P. Vik.",
        "Kari Holm, University of Tarvik",
        "Sediment and the shape of deltas",
        "When you have read this, you should be able to:",
        "Describe the stages in which a delta forms.",
        "if (depth <= 0) { return flow * width; }",
        "The data are at `the archive <https://data.example/silt>`__ for now.",
        "This work is made available under a permissive licence.",
        "which the second equation then gives us.",
    ],
)
def test_what_states_nothing_is_not_read(sentence):
    assert traits_of(sentence) & traits.UNREAD


@pytest.mark.parametrize(
    "sentence",
    [
        "Oslo is in Norway.",
        "Kari Holm met Per Vik on 5 May 1994.",
        "Over the years the delta has doubled in size.",
        "eBay sold the maps for $40 (£25).",
        "THE RIVER BURST ITS BANKS ON MONDAY.",
    ],
)
def test_a_statement_is_prose(sentence):
    assert not traits_of(sentence) & traits.UNREAD


def test_a_block_is_not_prose_whatever_it_looks_like():
    caption = "The delta grows by a metre each year."
    block = Block(len(PROSE) + 2, len(PROSE) + 2 + len(caption), "caption")
    assert (
        traits_of(caption, (block,)) & traits.NOT_PROSE and not traits_of(caption) & traits.UNREAD
    )


def test_the_orders_of_a_manual_are_its_content():
    (hit,) = analyse([Document("a", "Unplug the router. Wait a minute. Press the green button.")])
    assert not (hit.analysis.sentences["traits"] & traits.UNREAD).any()


@pytest.mark.parametrize(
    ("sentence", "refers_back"),
    [
        ("Two weeks later the dam gave way.", True),
        ("Holm lost it to a rival in 1994.", True),
        ("The decision was announced on Monday.", True),
        ("Beaten at Tarvik, she retired to a farm.", True),
        ("Many towns have copied this approach.", True),
        ("The decision to close the dam angered farmers.", False),
        ("Holm said she would appeal.", False),
        ("Norsk Kraft said it would rebuild the dam.", False),
        ("This year the river flooded twice.", False),
    ],
)
def test_a_sentence_refers_back_when_only_the_last_can_explain_it(sentence, refers_back):
    assert bool(traits_of(sentence) & traits.REFERS_BACK) == refers_back
