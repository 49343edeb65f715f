import pytest

from summarizer import summarize

POLL = "The survey found that {} of voters back the new harbour tunnel."
DEATH = "The old emperor died on the island on {}."
CROWD = "Police said that {} people joined the harbour protest."


def variants(point):
    return [
        (conflict.kind, [(v.text, v.ids) for v in conflict.variants])
        for conflict in point.conflicts
    ]


def test_one_point_shows_both_values_and_leads_with_the_commoner(digest):
    (point,) = digest(
        *map(POLL.format, ["36 percent", "26 percent", "26%", "26 percent", "twenty-six per cent"])
    ).points
    assert variants(point) == [
        ("number", [("26 percent", ["1", "2", "3", "4"]), ("36 percent", ["0"])])
    ]
    assert point.support == 5
    assert "36" not in point.text


@pytest.mark.parametrize(
    ("template", "spellings"),
    [
        (POLL, ["26 percent", "26%", "twenty-six per cent"]),
        (CROWD, ["1,200", "1200"]),
        (CROWD, ["about 40", "41"]),
        (CROWD, ["many", "500"]),
        (DEATH, ["5 May 1821", "May 5, 1821"]),
        ("The climber fell about {} from the icy ridge.", ["200 feet", "60 metres"]),
        ("The company reported a record annual profit of {}.", ["$20m", "£11m"]),
        ("The minister said on {} that the harbour tunnel will open.", ["Monday", "Tuesday"]),
    ],
)
def test_one_value_in_other_words_is_no_conflict(digest, template, spellings):
    (point,) = digest(*map(template.format, spellings)).points
    assert (point.support, point.conflicts) == (len(spellings), [])


@pytest.mark.parametrize(
    ("kind", "template", "values"),
    [
        ("date", DEATH, ["5 May 1821", "6 May 1821"]),
        ("date", "The stone bridge was opened to traffic in {}.", ["1931", "1932"]),
        ("number", CROWD, ["500", "5,000"]),
        ("number", "The stolen book was worth {}.", ["$160", "$260"]),
        ("number", "Unemployment rose to {} last year.", ["26 percent", "36 percent"]),
    ],
)
def test_differing_values_conflict(digest, kind, template, values):
    (point,) = digest(*map(template.format, values)).points
    assert variants(point) == [(kind, [(values[0], ["0"]), (values[1], ["1"])])]


def test_two_figures_in_one_sentence_are_disputed_apart(digest):
    toll = "The earthquake killed {} people and injured {} others in the mountain province."
    (point,) = digest(toll.format(5, 20), toll.format(7, 30)).points
    assert [[text for text, _ in found] for _, found in variants(point)] == [
        ["5", "7"],
        ["20", "30"],
    ]


@pytest.mark.parametrize(
    "claims",
    [
        [
            "Retail sales across the country rose 2% in January.",
            "Retail sales across the country rose 5% in March.",
        ],
        [
            "Hansen finished the game with 20 points and nine rebounds.",
            "Vogler finished the game with 16 points and nine rebounds.",
        ],
        [
            "The quake killed three people and injured dozens in the province.",
            "The quake injured five people in the province.",
        ],
    ],
)
def test_figures_for_different_things_are_no_conflict(digest, claims):
    assert not any(point.conflicts for point in digest(*claims).points)


@pytest.mark.parametrize("denial", ["is not safe", "isn't safe", "is never safe"])
def test_a_denial_is_never_agreement(digest, denial):
    claims = ["The drug is safe for children."] * 2 + [f"The drug {denial} for children."]
    (point,) = digest(*claims).points
    assert variants(point) == [("negation", [(claims[0], ["0", "1"]), (claims[2], ["2"])])]


def test_a_denial_alone_with_its_claim_is_a_conflict():
    texts = ["The drug is safe for children", "The drug is not safe for children"]
    found = summarize([{"text": text} for text in texts])
    assert (found.points, [each.kind for each in found.differences]) == ([], ["negation"])


def test_not_only_denies_nothing(digest):
    (point,) = digest(
        "The drug is safe for children.", "The drug is not only safe for children."
    ).points
    assert point.conflicts == []


def test_the_latest_value_is_marked(documents):
    hits = documents(*map(CROWD.format, (500, 500, 900)))
    dated = [hit | {"date": f"2009-05-0{day}"} for day, hit in enumerate(hits, 1)]
    (conflict,) = summarize(dated).points[0].conflicts
    assert [(v.text, v.latest) for v in conflict.variants] == [("500", False), ("900", True)]


def test_a_copy_that_changes_a_figure_is_shown_but_is_no_second_source(documents):
    story = " ".join(hit["text"] for hit in documents(*[""] * 6))
    found = summarize([{"text": f"{CROWD.format(count)} {story}"} for count in (500, 900)])
    assert [(point.support, len(point.conflicts)) for point in found.points] == [(1, 1)]


def test_among_equally_independent_values_the_one_in_more_hits_comes_first():
    texts = map(POLL.format, ["36 percent", "26 percent", "26 percent"])
    (point,) = summarize([{"text": text} for text in texts]).points
    assert [variant.text for variant in point.conflicts[0].variants] == ["26 percent", "36 percent"]


def test_a_denial_is_found_whoever_is_quoted(digest):
    claims = (
        "The drug is safe for children, regulators said.",
        "The drug is not safe for children, a study found.",
    )
    (point,) = digest(claims[0], *claims).points
    assert [variant.ids for variant in point.conflicts[0].variants] == [["0", "1"], ["2"]]
