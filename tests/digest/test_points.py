from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from summarizer import summarize
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from webapp.demo import demo_documents

BRIDGE = "The storm destroyed the railway bridge near the village."
REWORDED = "A railway bridge near the village was destroyed by the storm."


def ids(point):
    return sorted({span.id for span in point.sources})


def demo(prefix):
    return [msgspec.structs.asdict(d) for d in demo_documents() if d.id.startswith(prefix)][:11]


@pytest.mark.parametrize(("synonyms", "points"), [(True, 1), (False, 0)])
def test_synonyms_alone_make_a_point(synonyms, points):
    texts = ["The physician purchased an automobile", "A doctor bought a car"]
    found = summarize([{"text": text} for text in texts], synonyms=synonyms)
    assert [point.support for point in found.points] == [2] * points


@pytest.mark.parametrize(("depth", "points"), [(1, 1), (0, 0)])
def test_a_near_hypernym_matches(digest, depth, points):
    found = digest(
        "The physician purchased a poodle.", "A doctor bought a dog.", hypernym_depth=depth
    )
    assert len(found.points) == points


@pytest.mark.parametrize(
    ("frame", "leans"),
    [("He {}", True), ("That {}", True), ('Ice {}"', True), ("Ice {}", False), ('"Ice {}"', True)],
)
def test_a_lead_that_points_back_comes_with_the_sentence_before_it(digest, frame, leans):
    claim = frame.format("closed the railway bridge near the village.")
    before = ["Mayor Olsen spoke at noon.", "Engineers reported deep cracks."]
    (point,) = digest(*(f"{opening} {claim}" for opening in before)).points
    assert (point.context and point.context.text) == (before[0] if leans else None)


def test_a_list_of_names_is_no_point(digest):
    team = "J Olsen; M Berg, K Dahl, P Lund; R Holm, T Moen, S Vik."
    found = digest(f"{team}\n\n{BRIDGE}", f"{team}\n\n{REWORDED}", f"{team}\n\n")
    assert [point.support for point in found.points] == [2]


def test_the_same_claim_in_other_words_is_a_point(digest):
    (point,) = digest(BRIDGE, REWORDED, "Taxes will rise in spring.").points
    assert (point.support, ids(point), point.text) == (2, ["0", "1"], point.sources[0].text)
    assert digest(BRIDGE, REWORDED, min_sources=3).points == []


def test_two_sentences_outside_luhns_cut_still_form_a_point():
    texts = [
        f"{word} {word} stock rose again here. {word} {word} stock fell again there. {claim}"
        for word, claim in (("Copper", BRIDGE), ("Wheat", REWORDED))
    ]
    found = summarize([{"text": t} for t in texts], sentences_per_document=1)
    assert {BRIDGE, REWORDED} in [{span.text for span in point.sources} for point in found.points]


def test_a_fact_is_found_deep_in_long_documents():
    def filler(stem):
        return " ".join(
            f"Report {stem}{n} lists item {stem}x{n % 50} as sold." for n in range(1500)
        )

    texts = [
        f"{filler(a)} {claim} {filler(b)}"
        for a, b, claim in (("a", "b", BRIDGE), ("c", "d", REWORDED))
    ]
    assert [p.text for p in summarize([{"text": t} for t in texts]).points] in (
        [BRIDGE],
        [REWORDED],
    )


def test_nothing_in_common_gives_no_points(digest):
    assert digest(*[""] * 6).points == digest(BRIDGE).points == digest().points == []


def test_a_sentence_twice_in_one_document_is_one_source(digest):
    assert digest(f"{BRIDGE} {BRIDGE}", "").points == []
    assert digest(f"{BRIDGE} {BRIDGE}", REWORDED).points[0].support == 2


def test_reprints_count_once(documents):
    wire, other = documents(BRIDGE, REWORDED)
    copies = [
        wire | {"id": f"copy{n}", "title": f"Title {n}", "date": f"2009-05-0{5 - n}"}
        for n in range(3)
    ]
    assert summarize(copies).points == []
    found = summarize([*copies, other])
    assert [point.support for point in found.points] == [2]
    assert found.copies == {"copy0": "copy2", "copy1": "copy2"}


def test_known_notices_are_never_shown(documents):
    notice = " Subscribe to our newsletter. This website uses cookies to improve your experience."
    found = summarize([d | {"text": d["text"] + notice} for d in documents("", "", "")])
    assert found.points == []
    assert not any("cookies" in span.text for span in found.summary + found.unique)


def test_a_line_that_one_outlet_puts_under_everything_is_no_point(documents):
    line = " Tips reach the night desk by telephone."
    found = summarize(
        [d | {"text": d["text"] + line, "source": "Post"} for d in documents(BRIDGE, REWORDED)]
    )
    assert [ids(point) for point in found.points] == [["0", "1"]]
    assert "Tips" not in found.points[0].text + " ".join(span.text for span in found.summary)


def test_the_admins_word_lists_apply(digest):
    assert digest(BRIDGE, REWORDED, boilerplate_phrases=["Railway bridge"]).points == []
    assert (
        digest(BRIDGE, REWORDED, stop_words=["storm", "destroyed", "railway", "bridge"]).points
        == []
    )
    jargon = "The zorb flimmed every quux today.", "A blip snarfed each wug today."
    assert digest(*jargon).points == []
    assert digest(*jargon, synonym_groups=["zorb, blip", "flimmed, snarfed", "quux, wug"]).points


def test_outlets_and_the_first_report(documents):
    hits = documents(BRIDGE, REWORDED, BRIDGE)
    for hit, host, date in zip(
        hits, "aab", ("2009-05-03", "2009-05-02", "2009-05-04"), strict=True
    ):
        hit |= {"url": f"https://{host}.example/{date}", "date": date}
    (point,) = summarize(hits).points
    assert (point.support, point.outlets, point.first.id) == (3, 2, "1")


def test_stop_words_of_either_language_make_no_match():
    swedish = [
        "Det är inte så att han har en hund och det vet vi.",
        "Det är inte så att han har en båt och det vet vi.",
    ]
    english = [
        "It is not as if they would have had any of the cake.",
        "It is not as if they would have had any of the wine.",
    ]
    assert (
        summarize(
            [
                {"text": f"{text} {own}"}
                for text, own in zip(
                    swedish + english,
                    (
                        "Solen skiner varmt idag.",
                        "Tåget kommer sent ikväll.",
                        "Bells rang loudly downtown.",
                        "Foxes hunt after dusk.",
                    ),
                    strict=True,
                )
            ]
        ).points
        == []
    )


@pytest.mark.parametrize(
    "texts",
    [
        [
            "Stormen förstörde den gamla bron över älven i går.",
            "Den gamla bron över älven förstördes av stormen.",
        ],
        [
            "暴风雨摧毁了村庄附近的铁路桥。孩子们喜欢唱歌跳舞。",
            "村庄附近的铁路桥被暴风雨摧毁。市场价格持续上涨。",
        ],
        [
            "Шторм разрушил старый мост возле деревни вчера.",
            "Возле деревни шторм ночью разрушил мост.",
        ],
    ],
)
def test_other_languages_are_digested(texts):
    found = summarize([{"text": text} for text in texts])
    assert [point.support for point in found.points] == [2]
    assert found.summary


def test_a_hit_on_another_subject_is_left_aside():
    pastries = [
        {
            "id": "cake1",
            "text": "The napoleon is a dessert of puff pastry layered with custard. It is iced.",
        },
        {
            "id": "cake2",
            "text": "A napoleon is a puff pastry dessert with layers of custard. Serve it cold.",
        },
    ]
    found = summarize(demo("napoleon")[:8] + pastries, "napoleon")
    assert found.aside == ["cake1", "cake2"]
    assert not any("custard" in item.text for item in found.points + found.summary)


@pytest.mark.parametrize("prefix", ["napoleon", "spider"])
def test_the_summary_is_about_as_long_as_asked_and_stands_alone(prefix):
    for words in (60, 200):
        summary = [span.text for span in summarize(demo(prefix), summary_words=words).summary]
        assert 0.7 * words <= len(" ".join(summary).split()) <= 1.2 * words
        assert len(set(summary)) == len(summary)
        assert not {text.split()[0].strip(",") for text in summary} & {
            "He",
            "She",
            "It",
            "However",
            "But",
        }


def test_only_here_is_one_sentence_a_hit_that_no_point_has(digest):
    found = digest(BRIDGE, REWORDED)
    assert [span.id for span in found.unique] == ["0", "1"]
    assert not any("bridge" in span.text for span in found.unique)


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n",
        "ALL OF THIS IS IN CAPITALS. " * 9,
        "the of and to " * 50,
        "no stops here " * 150_000,
        "!!! ???",
    ],
    ids=["empty", "blank", "capitals", "stop words", "2 MB line", "no words"],
)
def test_odd_documents_give_a_digest_without_points(text, recwarn):
    found = summarize([{"text": text}, {"text": text}, {"text": BRIDGE}], "bridge")
    assert (len(found.hits), found.points, list(recwarn)) == (3, [], [])


PIECES = [
    BRIDGE,
    REWORDED,
    "The storm did not destroy the bridge.",
    "It killed 26 people.",
    "It killed 36 people.",
    "😀",
    "İ",
    "e\u0301",
    "\n",
    "\n\n",
    " ",
    '"',
    "中文。",
    "No.",
]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join), max_size=6),
    st.sampled_from(["", "storm bridge"]),
)
def test_every_span_is_exact_and_every_count_is_true(texts, query):
    found = summarize([{"id": n, "text": text} for n, text in enumerate(texts)], query)
    for span in [*found.summary, *found.unique, *(s for p in found.points for s in p.sources)]:
        assert texts[int(span.id)][span.start : span.end] == span.text != ""
    for point in found.points:
        assert point.support == len({found.copies.get(key, key) for key in ids(point)})
        assert point.support > 1 or point.conflicts
        for conflict in point.conflicts:
            said = [key for variant in conflict.variants for key in variant.ids]
            assert len(set(said)) == len(said) and set(said) <= set(ids(point))
    for hit in found.hits:
        assert {hit.snippet[a:b] for a, b in hit.marks} <= {"storm", "bridge"}


@settings(max_examples=25, deadline=None)
@example([], "storm bridge")
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=4).map(" ".join), max_size=4),
    st.sampled_from(["", "storm bridge", "zebra"]),
)
def test_close_reading_takes_any_hits_and_none(models, texts, query):
    hits = analyse([Document(str(n), text) for n, text in enumerate(texts)])
    found = make_digest(hits, parse_query(query), DEFAULTS, models=models).digest
    assert found.reading == "close" and len(found.hits) == len(texts)


def test_concurrent_digests_are_the_same():
    def run(_):
        return make_digest(analyse(demo_documents()[:10]), parse_query("napoleon"), DEFAULTS).digest

    with ThreadPoolExecutor(4) as threads:
        digests = list(threads.map(run, range(8)))
    assert digests[0].points and all(found == digests[0] for found in digests)


def test_sentences_that_back_only_each_other_make_a_point_of_their_own(digest):
    lead = "The storm destroyed the railway bridge near the northern village."
    aside = "Engineers had warned the northern village about the railway bridge for years."
    found = digest(lead, lead, lead, aside, aside, merge_threshold=0.05, agreement_threshold=0.95)
    assert [(point.text, point.support) for point in found.points] == [(lead, 3), (aside, 2)]


def test_a_compound_is_marked_whole_and_its_halves_are_not():
    (hit,) = summarize([{"text": "A man saw Spider-Man and a spider."}], "spiderman").hits
    assert [hit.snippet[start:end] for start, end in hit.marks] == ["Spider", "Man"]


def test_what_hits_share_beside_a_passing_mention_is_off_the_query(passing_mentions):
    found = summarize(passing_mentions, "ferry")
    assert [point.off_query for point in found.points] == [False, True]
    assert "fares" in found.points[0].text and found.points[1].support == 3
    assert found.passages and all("ferry" in span.text for span in found.passages)
    assert not any("taxes" in span.text for span in found.summary)
    assert not any(point.off_query for point in summarize(passing_mentions).points)


def test_only_here_does_not_repeat_the_summary_or_a_line_up(documents):
    hits = documents("Tarvik: Holt, Berg, Lund, Dahl, Moen, Vik, Strand, Aas, Lie, Bakke.", BRIDGE)
    found = summarize(hits, summary_words=20)
    assert len(found.unique) == 2 and found.summary
    assert not any("Holt" in span.text or span in found.summary for span in found.unique)


def test_passing_mentions_are_summarised_where_nothing_else_can_be(documents):
    hits = [{"text": "Which ferry? Whose ferry? Why a ferry?"}, *documents(BRIDGE)]
    assert {span.id for span in summarize(hits, "ferry").summary} == {"0"}
