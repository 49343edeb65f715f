from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.errors import InputError
from summarizer.readers import normal_date


@pytest.mark.parametrize(
    "value",
    [
        *("2024-03-25", "2024/3/25", "20240325", "25/03/2024", "3/25/24", "25.3.2024"),
        *("25 March 2024", "Mar. 25th, 2024", "25-Mar-24", "Monday, March 25, 2024"),
        *("25. März 2024", "25 de marzo de 2024", "2024年3月25日", "2024-03-25 00:00:00"),
        *("2024-03-25 10:00 IST", 45376, date(2024, 3, 25), datetime(2024, 3, 25)),
    ],
)
def test_spellings_of_a_day(value):
    assert normal_date(value) == "2024-03-25"


@pytest.mark.parametrize(
    "value",
    [
        *("2024-03-25T15:00:00Z", "2024-03-25T16:00:00.5+01:00", "3/25/2024 3:00 PM"),
        *("Mon, 25 Mar 2024 10:00:00 EST", "Mon Mar 25 2024 16:00:00 GMT+0100 (CET)"),
        *(1711378800, 1711378800000, 45376.625),
    ],
)
def test_spellings_of_a_moment(value):
    assert normal_date(value) == "2024-03-25T15:00:00Z"


def test_no_precision_is_invented():
    values = [2009, "May 2009", "2009-5", "05/2009", None, "N/A"]
    assert [normal_date(value) for value in values] == ["2009", *["2009-05"] * 3, "", ""]


@pytest.mark.parametrize(
    "value", ["01/02/2024", "1.2.24", "1 - 2 - 2024", "1,2,2024", "Thu 1/2/2024", "１/２/２０２４"]
)
def test_an_ambiguous_date_needs_an_order(value):
    with pytest.raises(InputError, match="day first or month first"):
        normal_date(value)
    assert (normal_date(value, "dmy"), normal_date(value, "mdy")) == ("2024-02-01", "2024-01-02")


@pytest.mark.parametrize("value", ["yesterday", "2024-02-30", "25 March", "12", "010224", True])
def test_what_is_no_date_is_refused(value):
    with pytest.raises(InputError, match="cannot be read as a date"):
        normal_date(value)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"0123/-.:T Z+", "2024", "12", "May", "pm"])).map("".join))
def test_any_text_is_refused_or_gives_a_date_that_is_already_normal(value):
    try:
        result = normal_date(value)
    except InputError:
        return
    assert normal_date(result) == result


@pytest.mark.parametrize("value", ["25/03/65", "25-Mar-65", "March 25, '65"])
def test_a_two_digit_year_does_not_lie_decades_ahead(value):
    assert normal_date(value) == "1965-03-25"


def test_a_two_digit_year_that_could_stand_first_needs_an_order():
    with pytest.raises(InputError, match="year first or last"):
        normal_date("24-03-25")
    assert normal_date("24-03-25", "ymd") == "2024-03-25"
    assert normal_date("24-03-25", "dmy") == "2025-03-24"


def test_digits_run_together_are_no_unix_time():
    assert normal_date("202403251030") == "2024-03-25T10:30:00Z"
    assert normal_date(2024032510) == "2024-03-25T10:00:00Z"
