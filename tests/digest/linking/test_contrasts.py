import pytest

from summarizer.digest.linking.contrasts import contrast
from summarizer.digest.linking.statements import Statements, align
from summarizer.documents import Document
from summarizer.hits.pool import Pool
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query


def aligned(*texts):
    statements = Statements(
        Pool(analyse([Document(text, text) for text in texts]), parse_query(""))
    )
    return align(statements[0], statements[1])


@pytest.mark.parametrize(
    ("frame", "one", "other", "kind"),
    [
        ("The jury {} the broker of fraud.", "convicted", "acquitted", "opposite"),
        ("Sales of cider {} in the spring.", "rose", "plunged", "opposite"),
        ("The old footbridge is {} for cyclists.", "safe", "unsafe", "opposite"),
        ("Members voted {} the merger.", "for", "against", "opposite"),
        ("The minister {} the contract.", "signed", "did not sign", "denial"),
        ("The minister {} sign the contract.", "will", "won't", "denial"),
        ("The tug {} the tanker.", "towed", "failed to tow", "denial"),
        ("{} in the semi-final.", "Oakham beat Tilbury", "Tilbury beat Oakham", "swapped"),
        ("Lund {} Berg in the final.", "beat", "was beaten by", "swapped"),
        ("{} has been dropped from the squad.", "Gus Tarrant", "Olaf Nyberg", "actor"),
        (
            "{} has been ruled out of the Wales match.",
            "Wales captain Tom O'Dea",
            "Ian Roe",
            "actor",
        ),
        ("{} has pleaded guilty to fraud.", "Mr Lund, 42,", "Mr Berg", "actor"),
        ("{} Reyes won a seat on the council.", "Anna", "Carlos", "actor"),
        ("The queen will visit {} in June.", "Peru", "Chile", "actor"),
        ("The mill {} at the end of the year.", "closed", "could close", "forecast"),
        ("The mare {} the big race.", "won", "is tipped to win", "forecast"),
        ("The old footbridge is {} for cyclists.", "not safe", "unsafe", None),
        ("{} in the semi-final.", "Oakham beat Tilbury", "Tilbury lost to Oakham", None),
        ("{} in the final.", "Lund beat Berg", "Berg was beaten by Lund", None),
        ("The minister {} sign the contract.", "refused to", "would not", None),
        ("{} at the mill.", "Profits rose while costs fell", "Costs fell and profits rose", None),
        ("{} opened the new school.", "Mayor Ida Holm", "Mrs Holm", None),
        ("{} paid a record fine for the spill.", "Nordvik", "The Oslo company", None),
        (
            "{} on suspicion of fraud.",
            "Oslo's Ida Holm arrested",
            "Ida Holm of Oslo was arrested",
            None,
        ),
        ("The {} ended the alert.", "World Health Organization", "WHO", None),
        ("The plan {} saves money.", "not only saves time but", "saves time and", None),
    ],
)
def test_what_sets_two_sentences_against_each_other(frame, one, other, kind):
    pair = aligned(frame.format(one), frame.format(other))
    assert [found and found.kind for found in map(contrast, (pair, pair.mirrored()))] == [kind] * 2


def test_a_contrast_names_its_words():
    pair = aligned("On Monday the court upheld the ban.", "The court overturned the ban.")
    found = contrast(pair)
    words = [*map(pair.ours.written, found.ours), *map(pair.theirs.written, found.theirs)]
    assert words == ["upheld", "overturned"]
