import pytest


@pytest.mark.parametrize(
    "claims",
    [
        (
            "The council approved the plan for a new weir.",
            "The council rejected the plan for a new weir.",
        ),
        (
            "The pumps were working during the storm.",
            "The pumps were not working during the storm.",
        ),
        ("The barrier managed to hold back the tide.", "The barrier failed to hold back the tide."),
        ("Tarvin beat Holm in the county final.", "Holm beat Tarvin in the county final."),
    ],
)
def test_opposed_twins_differ(digest, sides, claims):
    assert sides(digest(*claims)) == [("negation", sorted(claims))]


@pytest.mark.parametrize(
    "claims",
    [
        (
            "The driver had yet to regain consciousness.",
            "The driver had not yet regained consciousness.",
        ),
        (
            '"We will not pay for the weir," Holt said.',
            'Holt said: "We will not pay for the weir."',
        ),
        ("Wheat prices rose at the Holm market.", "Barley prices fell at the Holm market."),
        ("This paper covers tidal rivers.", "This paper does not cover tidal rivers."),
        ("The upper house debated the flood bill.", "The lower house debated the flood bill."),
        (
            "The dam is guarded by local police units.",
            "The dam is guarded by national police units.",
        ),
        ("Exports of wool rose sharply in March.", "Exports of wool fell sharply in June."),
        ("The pumps work during a storm.", "Call us if the pumps do not work during a storm."),
    ],
)
def test_sentences_that_can_both_be_true_do_not_differ(digest, claims):
    assert digest(*claims).differences == []


def test_a_denial_in_other_words_differs_under_close_reading(story, models):
    openings = (
        "The governor insisted that there is no fuel shortage.",
        "A worsening fuel shortage has grounded the helicopters.",
        "Pilots complained of the fuel shortage across the province.",
    )
    assert story(*openings).differences == []
    (found,) = story(*openings, models=models).differences
    assert [(v.ids, v.claimants) for v in found.variants] == [
        (["1", "2"], []),
        (["0"], ["the governor"]),
    ]


@pytest.mark.parametrize(
    "openings",
    [
        (
            "Witnesses said that Marsh did not have a knife.",
            "Marsh allegedly waved a knife at the rescuers.",
            "Police say Marsh drew a knife from his coat.",
        ),
        (
            "A spokesman said that Holt did not open the floodgates.",
            "Holt opened the floodgates shortly after midnight.",
            "Farmers were angry after Holt reportedly opened the floodgates.",
        ),
    ],
)
def test_a_denied_deed_differs_from_what_others_allege(story, models, openings):
    (found,) = story(*openings, models=models).differences
    assert [variant.ids for variant in found.variants] == [["1", "2"], ["0"]]


def test_a_qualified_denial_differs_from_plain_statements(story, models):
    (found,) = story(
        "Governor Holt has studied the flood bill, but has not formally signed it.",
        "Holt signed the bill for new river walls on Monday.",
        "Builders cheered after Holt signed the bill.",
        models=models,
    ).differences
    assert [variant.ids for variant in found.variants] == [["1", "2"], ["0"]]


def test_another_name_in_one_role_differs(digest, sides):
    birth = "The landscape painter Ada Korrin was born in {} in 1870."
    assert sides(digest(birth.format("Lyon"), birth.format("Nantes"))) == [
        ("name", ["Lyon", "Nantes"])
    ]


@pytest.mark.parametrize(
    "openings",
    [
        ("The Tarvin dam was designed by Holt.", "Water broke the Tarvin dam, designed by Lunde."),
        ("Ivo Marsh, 52, of Holt, drowned.", "Divers found the body of Marsh, 52, of Lunde."),
        ("Ivo Marsh, who lived in Holt, drowned.", "Divers found Marsh, of Lunde, on Monday."),
    ],
)
def test_close_reading_finds_such_names_however_they_are_worded(story, models, sides, openings):
    assert sides(story(*openings, models=models)) == [("name", ["Holt", "Lunde"])]


@pytest.mark.parametrize(
    "claims",
    [
        ("The painter Korrin was born in Lyon.", "The painter Korrin was born in France."),
        ("The painter Korrin was born in Lyon.", "The painter Lunde was born in Nantes."),
        ("The painter Korrin exhibited in Lyon.", "The painter Korrin exhibited in Nantes."),
    ],
)
def test_names_that_can_both_be_right_do_not_differ(digest, claims):
    assert digest(*claims).differences == []
