import numpy as np
import pytest

from summarizer.text.wordnet import forms, taxonomy
from summarizer.text.wordnet.taxonomy import sense_named
from summarizer.text.words import keys_of


def keys(*words):
    return np.array(keys_of(list(words)), np.uint32)


def test_senses_keep_the_numbers_that_stored_analyses_hold():
    assert forms.senses_of(keys("doctor", "record", "zzxq")).tolist() == [
        [32327, 32327, 97661],
        [86054, 86054, 86060],
        [0, 0, 0],
    ]


def test_analyses_and_the_taxonomy_share_one_numbering():
    assert forms.senses_of(keys("physician"))[0, 0] == sense_named("doctor")


def test_the_taxonomy_has_instances_and_second_parents():
    cities = taxonomy.under([sense_named("city")])
    assert cities[sense_named("paris")] and not cities[sense_named("france")]
    assert sense_named("city") in taxonomy.ancestors_of(sense_named("paris"))


def test_a_phrase_has_a_row_but_is_no_word():
    assert forms.classes_of(forms.row_of(["body", "of", "water"])) & forms.NOUN
    assert forms.in_dictionary("Rivers") and not forms.in_dictionary("zzxq")


@pytest.mark.parametrize(
    ("word", "other", "are_opposite"),
    [
        ("rose", "falls", True),
        ("won", "lost", True),
        ("guilty", "innocent", True),
        ("rose", "climbed", False),
        ("zzxq", "zzxq", False),
    ],
)
def test_antonyms_in_any_inflection_and_order(word, other, are_opposite):
    one, another = keys(word, other).tolist()
    assert (
        (one in forms.antonyms_of(another)) == (another in forms.antonyms_of(one)) == are_opposite
    )
