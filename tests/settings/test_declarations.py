import pytest

from summarizer.errors import InputError
from summarizer.settings import DEFAULTS, changed, declared, overridden


def test_text_from_forms_is_read():
    found = changed(DEFAULTS, {"hits": "20", "synonyms": "false", "stop_words": " a \n\nb\r\n"})
    assert (found.hits, found.synonyms, found.stop_words) == (20, False, ("a", "b"))


@pytest.mark.parametrize("typed", ["0.5", ".5", " 0.50 ", "5e-1"])
def test_a_fraction_is_read_as_people_type_it(typed):
    assert changed(DEFAULTS, {"merge_threshold": typed}).merge_threshold == 0.5


@pytest.mark.parametrize(
    "setting", [s for s in declared().values() if s.low is not None], ids=lambda s: s.name
)
def test_bounds_hold_and_are_named(setting):
    assert setting.low <= setting.default <= setting.high
    for value in (setting.low - 1, setting.high + 1, "nan", None):
        with pytest.raises(InputError, match=f"{setting.name} must be .* to {setting.high}"):
            changed(DEFAULTS, {setting.name: value})


def test_an_unknown_name_is_refused():
    with pytest.raises(InputError, match="no setting named 'hitz'"):
        changed(DEFAULTS, {"hitz": 3})


def test_a_request_cannot_raise_a_limit():
    with pytest.raises(InputError, match="limit of the server"):
        overridden(DEFAULTS, {"max_documents": 1000})
