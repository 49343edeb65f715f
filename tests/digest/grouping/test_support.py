import json
from pathlib import Path

import pytest

from summarizer import summarize
from summarizer.digest.grouping import close_reading
from summarizer.digest.grouping.claims import claimed_places, offsets_of
from summarizer.digest.linking.statements import Statements
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.hits.pool import Pool
from summarizer.models import Models
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from webapp.demo import demo_documents

TWINS = Path(__file__).parents[3] / "training" / "labels" / "twins.jsonl"
COST = "Repairs to the harbour bridge will cost the council 12 million pounds"
CLOSURE = "the harbour bridge will close to all traffic on 4 March"


def digest_of(texts, models=None):
    hits = analyse([Document(str(number), text) for number, text in enumerate(texts)])
    return make_digest(hits, parse_query(""), DEFAULTS, models=models).digest


def share_agreed(label, models=None):
    twins = [json.loads(line) for line in TWINS.read_text("utf-8").splitlines()]
    found = [digest_of([t["first"], t["second"]], models) for t in twins if t["label"] == label]
    return sum(bool(digest.points and not digest.differences) for digest in found) / len(found)


def test_quick_reading_tells_most_twins():
    assert share_agreed("same") > 0.7
    assert share_agreed("opposed") < 0.1
    assert share_agreed("apart") < 0.35


def test_close_reading_tells_nearly_all_twins(models):
    assert share_agreed("same", models) > 0.85
    assert share_agreed("opposed", models) < 0.03
    assert share_agreed("apart", models) < 0.12


def test_a_source_that_says_the_opposite_is_not_counted(digest):
    verdict = "The jury {} the former treasurer of fraud on Tuesday."
    found = digest(*map(verdict.format, ["convicted"] * 3 + ["acquitted"]))
    assert [(point.text, point.support) for point in found.points] == [
        (verdict.format("convicted"), 3)
    ]


def test_none_other_than_denies_nothing(digest):
    chosen = "The county chose {}Ida Holm to lead the harbour board."
    (point,) = digest(chosen.format(""), chosen.format("none other than ")).points
    assert not point.conflicts


def test_two_quotations_of_one_speaker_are_no_point(digest):
    speaker = "said Ida Holm, a senior shipping analyst at Nordvik Securities in Oslo."
    assert digest(f'"Freight is cheap," {speaker}', f'"Crews are tired," {speaker}').points == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Tests point to salt in the drinking water of the herd, the farm ministry said {}.",
        '"Nothing will change for the island ferries," Ida Holm, head of the board, said {}.',
        "“The reef is recovering faster than expected”, two marine biologists told Radio Holm {}.",
    ],
)
def test_what_stands_before_a_late_speaker_is_what_is_said(digest, sentence):
    endings = "in a brief statement", "by telephone from the capital, sounding weary"
    (point,) = digest(*map(sentence.format, endings)).points
    assert point.support == 2


def test_the_model_overrules_a_contrast_that_loose_wording_only_suggests(models):
    texts = [
        "Veteran striker Jonas Berg, hero of the Nordic Cup, was ruled out for the season on "
        "Monday with a broken ankle.",
        "Tarvik ruled out their striker Jonas Berg for the rest of the season on Monday after "
        "scans showed a broken ankle.",
    ]
    assert not digest_of(texts).points
    assert digest_of(texts, models).points


def test_the_model_does_not_overrule_another_actor(models):
    texts = [
        "Jonas Berg has been ruled out of the Norvia team for Saturday's cup match against "
        "Estmark at the Harbour Stadium.",
        "Norvia captain Peder Lund has been ruled out of Saturday's cup match against Estmark.",
    ]
    assert not digest_of(texts, models).points


def test_hits_on_several_stories_need_more_proof_than_reports_of_one(documents):
    def threshold(texts):
        hits = analyse([Document(str(number), text) for number, text in enumerate(texts)])
        return make_digest(hits, parse_query(""), DEFAULTS).support.threshold

    assert threshold([f"{COST}.", f"Despite cuts, {COST}."]) == DEFAULTS.agreement_threshold
    mixed = documents(f"{COST}.", f"Despite cuts, {COST}.", "", "", "", "")
    assert threshold([hit["text"] for hit in mixed]) > DEFAULTS.agreement_threshold + 0.2


def test_two_facts_that_one_sentence_joins_are_two_points(digest):
    closure = f"T{CLOSURE[1:]}."
    found = digest(f"{COST}, and {CLOSURE}.", f"{COST}.", f"{COST}.", closure, closure, closure)
    assert sorted(point.text for point in found.points) == [f"{COST}.", closure]


def test_the_claim_is_the_clause_that_the_sources_support(digest):
    (point,) = digest(
        f"Anglers were dismayed, but {CLOSURE}, the mayor told reporters.",
        f"After months of rumours about rusting cables, {CLOSURE}.",
    ).points
    lead, claim = point.sources[0], point.claim
    assert claim.text == CLOSURE == lead.text[claim.start - lead.start : claim.end - lead.start]


@pytest.mark.parametrize(
    ("lead", "other", "needed"),
    [
        (
            "The keeper of the Holm lighthouse, dressed in yellow oilskins, has rescued a goat.",
            "Photographers and tourists adore the keeper of the Holm lighthouse, dressed in yellow "
            "oilskins, whatever the weather or the season may be.",
            "rescued",
        ),
        (
            "After the gale and the spring flood, the harbour bridge was closed to all traffic.",
            "Angry anglers heard at noon that the spring flood has closed the harbour bridge to "
            "all traffic for weeks.",
            "harbour bridge was closed",
        ),
        (
            "A fierce northern gale and the spring flood have closed the harbour bridge.",
            "Angry anglers heard at noon that the spring flood has closed the harbour bridge.",
            "gale and the spring flood have closed",
        ),
    ],
)
def test_a_claim_is_a_statement_and_starts_where_a_phrase_does(lead, other, needed):
    statements = Statements(
        Pool(analyse([Document("0", lead), Document("1", other)]), parse_query(""))
    )
    places = claimed_places(statements[0], [statements[0].found_in(statements[1])])
    claim = lead[slice(*offsets_of(statements[0], places))]
    assert needed in claim and not claim.startswith("the spring flood")


def test_a_lead_that_names_its_subject_is_preferred_to_a_shorter_one_that_does_not():
    crowned = "{} crowned herself queen of the islands{} in December 1804."
    texts = [f"Berg {deed} for years. {crowned.format('She', '')}" for deed in ("fought", "sailed")]
    (point,) = digest_of([*texts, crowned.format("Berg", " at Holm")]).points
    assert point.text.startswith("Berg")


def test_a_lead_that_is_supported_whole_is_preferred_and_is_its_own_claim(digest):
    (point,) = digest(f"{COST}, angry anglers heard.", f"{COST}.", f"Despite cuts, {COST}.").points
    assert point.claim.text == point.text == f"{COST}."


def test_a_higher_split_threshold_gives_finer_points():
    hits = [{"text": d.text} for d in demo_documents() if d.id.startswith("spider")]
    sources = [
        sum(len(point.sources) ** 2 for point in summarize(hits, split_threshold=split).points)
        for split in (0.1, 0.5, 0.9, 0.95)
    ]
    assert sources[0] > sources[1] > sources[2] > sources[3] > 0
    assert sources[0] > 1.5 * sources[3]


@pytest.mark.parametrize("wordings", [1, 2])
def test_what_hundreds_of_hits_say_is_the_first_point(monkeypatch, wordings):
    monkeypatch.setattr("summarizer.digest.linking.pairing._MAX_PAIRS", 20_000)
    claims = [f"T{CLOSURE[1:]}.", "On 4 March the harbour bridge will close to traffic."]
    own = " ".join(f"The {{0}}a{n} of {{0}}b{n} is a {{0}}c{n}." for n in range(4))
    found = digest_of([f"{claims[n % wordings]}\n\n{own.format(f'w{n}')}" for n in range(400)])
    assert found.points[0].support == 400
    assert not any("bridge" in span.text for span in found.unique)


def test_the_model_reads_no_more_than_its_budget_and_nothing_twice(monkeypatch, models):
    monkeypatch.setattr(close_reading, "WORDS_READ", 200)
    fresh, hits = Models(models.folder), analyse(demo_documents()[:10])
    workings = make_digest(hits, parse_query(""), DEFAULTS, models=fresh)
    read = [verdict for verdict in workings.support.verdicts.values() if verdict.is_read]
    texts = [
        text for verdict in read for text in close_reading.premise_and_hypothesis(verdict.pair)
    ]
    assert 100 < len(" ".join(texts).split()) <= 200
    tokens = fresh.tokens_read
    assert make_digest(hits, parse_query(""), DEFAULTS, models=fresh).digest == workings.digest
    assert fresh.tokens_read == tokens


def test_quick_reading_does_not_count_a_twin_with_another_word(digest):
    strike = "The {} of the northern province will strike in April."
    assert digest(strike.format("teachers"), strike.format("nurses")).points == []
    assert not digest_of([strike.format("teachers"), strike.format("nurses")]).points


def test_a_source_of_the_side_clause_alone_is_not_counted():
    rescues = [
        "The keeper of the Holm lighthouse, back from the North Sea Choir Festival, rescued a goat "
        "from the cliffs on Monday.",
        "On Monday the keeper of the Holm lighthouse, just back from the North Sea Choir Festival, "
        "rescued a stranded goat from the cliffs.",
        "A goat was rescued from the cliffs on Monday by the keeper of the Holm lighthouse, who "
        "had sung at the North Sea Choir Festival.",
        "The Holm lighthouse keeper rescued a goat from the cliffs on Monday.",
        "Holm's lighthouse keeper climbed the cliffs on Monday and rescued a goat.",
    ]
    aside = "Crowds came back from the North Sea Choir Festival."
    (point,) = digest_of([*rescues, aside]).points
    assert point.support >= 4 and aside not in [source.text for source in point.sources]
