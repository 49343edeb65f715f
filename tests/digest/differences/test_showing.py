import pytest

from summarizer import summarize

CROWD = "Police said that {} people joined the harbour protest."
TOLL = "The flood has killed {} people."
DAYS = ["2009-05-01", "2009-05-02", "2009-05-03"]


def dated(hits, dates):
    return [hit | {"date": date} for hit, date in zip(hits, dates, strict=True)]


def test_a_rising_toll_is_given_in_time_order(story):
    (found,) = story(*map(TOLL.format, (31, "three", 19)), dates=[DAYS[2], *DAYS[:2]]).differences
    assert [(step.date, step.text, step.amount) for step in found.timeline] == [
        (DAYS[0], "three", 3),
        (DAYS[1], "19", 19),
        (DAYS[2], "31", 31),
    ]
    assert [variant.text for variant in found.variants if variant.latest] == ["31"]


@pytest.mark.parametrize(
    ("template", "fillings", "last"),
    [
        ("A flood killed {} people in Tarvin on {}.", [(12, "Friday"), (30, "Sunday")], DAYS[2]),
        ("A flood killed {} people in Tarvin.", [(12,), (30,)], "2009-06-20"),
    ],
)
def test_the_tolls_of_two_floods_are_no_rising_toll(story, template, fillings, last):
    openings = [template.format(*filling) for filling in fillings]
    assert story(*openings, dates=[DAYS[0], last]).differences == []


def test_the_summary_gives_the_latest_toll_and_not_the_commonest(story):
    summary = " ".join(
        span.text for span in story(*map(TOLL.format, (12, 12, 30)), dates=DAYS).summary
    )
    assert "30" in summary and "12" not in summary


def test_a_price_on_other_days_is_a_timeline_and_never_a_quarrel(documents):
    price = "The price of a barrel of crude oil closed at {} on {}."
    hits = documents(price.format("$48", "Friday"), price.format("$53", "Monday"))
    assert summarize(hits).differences == []
    (found,) = summarize(dated(hits, ["2009-05-01", "2009-05-04"])).differences
    assert [step.amount for step in found.timeline] == [48, 53]


@pytest.mark.parametrize(
    ("template", "values", "dates"),
    [
        (TOLL, (12, 30, 12), DAYS),
        (TOLL, (12, 30), ["", DAYS[1]]),
        (TOLL, (12, 30), ["2009-05", DAYS[1]]),
        ("In 1953 the great flood killed {} people.", (300, 450), DAYS[:2]),
        (CROWD, (500, 900), DAYS[:2]),
    ],
)
def test_other_differences_have_no_timeline(story, template, values, dates):
    (found,) = story(*map(template.format, values), dates=dates).differences
    assert found.timeline == []


@pytest.mark.parametrize(("counts", "tied"), [((500, 900), True), ((500, 900, 500), False)])
def test_a_tie_is_marked(digest, counts, tied):
    assert digest(*map(CROWD.format, counts)).differences[0].tied == tied


def test_only_a_source_of_the_value_is_first_with_it(documents):
    (point,) = summarize(dated(documents(*map(CROWD.format, (900, 500, 500))), DAYS)).points
    assert ("500" in point.text, point.first.id) == (True, "1")
    assert [v.first and v.first.id for v in point.conflicts[0].variants] == ["1", None]


@pytest.mark.parametrize(
    "dates", [[DAYS[0], DAYS[0], DAYS[1]], ["2009-05", *DAYS[1:]], [*DAYS[:2], ""]]
)
def test_nobody_is_first_where_the_dates_cannot_tell(documents, dates):
    (point,) = summarize(dated(documents(*[CROWD.format(500)] * 3), dates)).points
    assert point.first is None


@pytest.mark.parametrize(
    ("sentence", "claimants"),
    [
        ("According to the Red Cross, the flood killed 30 people.", ["the Red Cross"]),
        ("The flood killed 30 people, said Lena Holt.", ["Lena Holt"]),
        ("Doctors in Tarvin have said the flood killed 30 people.", ["doctors in Tarvin"]),
        ("Baker says the flood killed 30 people.", ["Baker"]),
        ("It reached Holm, where police say the flood killed 30 people.", ["police"]),
        ('"The flood killed 30 people," Lena Holt, a nurse, told Radio Tarvin.', []),
        ("A man who spoke to farmers in Holm said the flood killed 30 people.", []),
        ("A friend of Ida (Kim) Berg says the flood killed 30 people.", []),
        ("He said the flood killed 30 people.", []),
        ("After the flood 30 people were reported dead.", []),
    ],
)
def test_who_claims_a_value(story, sentence, claimants):
    (found,) = story(sentence, TOLL.format(12)).differences
    assert found.variants[0].claimants == claimants


def test_the_most_central_difference_comes_first(story):
    lead, aside = "The flood has killed {} people.", " The stolen church bell was worth {}."
    digest = story(
        lead.format(12) + aside.format("$160"),
        lead.format(30) + aside.format("$260"),
        TOLL.format(12),
    )
    assert [found.variants[0].text for found in digest.differences] == ["12", "$160"]


def test_a_query_for_a_quantity_gives_each_hit_s_figure(documents):
    hits = documents(
        "The tunnel will cost £85m, and 300 workers will dig it.",
        "A ticket for the tunnel is priced at about £4.",
        "The tunnel is 3 miles long.",
    )
    figures = summarize(dated(hits, DAYS), "tunnel cost").figures
    assert [(f.source.id, f.hedge, f.text, f.amount, f.date) for f in figures] == [
        ("0", "", "£85m", 85e6, DAYS[0]),
        ("1", "about", "£4", 4, DAYS[1]),
    ]
    assert [f.text for f in summarize(hits, "how long is the tunnel").figures] == ["3 miles"]
    assert summarize(hits, "tunnel workers").figures == []


def test_a_query_for_a_toll_gives_the_dead_and_not_the_injured(story):
    digest = story(
        "The flood injured 40 people and killed 12.", TOLL.format(30), query="flood death toll"
    )
    assert [(f.text, f.about) for f in digest.figures] == [
        ("12", "people killed"),
        ("30", "people killed"),
    ]


def test_a_figure_says_whom_it_counts_and_all_that_befell_them():
    hits = [{"text": "About 40 Norwegians were killed or injured in the flood."}]
    (figure,) = summarize(hits, "flood death toll").figures
    assert figure.about == "Norwegians killed or injured"
