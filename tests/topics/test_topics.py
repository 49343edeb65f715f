import random
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.documents import Block, Document
from summarizer.settings import Settings
from summarizer.text.analysis import analyse
from summarizer.text.languages import stop_words
from summarizer.text.query import parse_query
from summarizer.text.words import split_words
from summarizer.topics.finding import find_topics
from summarizer.topics.label_text import as_label

DEMO = Path(__file__).parents[2] / "webapp" / "demo"
CATS = [
    "The jaguar hunts at night in the Amazon rainforest.",
    "Deep in the Amazon rainforest, a jaguar drags its prey to the river.",
    "Few people in the Amazon rainforest have met a jaguar.",
    "A jaguar needs prey, and the Amazon rainforest has plenty.",
]
CARS = [
    "Jaguar showed a sports car with a bigger engine.",
    "The sports car from Jaguar has leather seats.",
    "Dealers expect the Jaguar to be a popular sports car.",
]


def documents(texts, titles=(), **fields):
    titles = [*titles, *[""] * len(texts)]
    return [Document(str(n), text, titles[n], **fields) for n, text in enumerate(texts)]


def topics(hits, query="jaguar", **settings):
    found = find_topics(analyse(hits), parse_query(query), Settings(**settings))
    return {topic.label: topic.ids for topic in found}


def numbers(found):
    return [list(map(int, ids)) for ids in found.values()]


def demo(*names):
    decoder = msgspec.json.Decoder(Document)
    return [
        d for name in names for d in decoder.decode_lines((DEMO / f"{name}.jsonl").read_bytes())
    ]


def test_two_meanings_become_two_topics_largest_first():
    assert list(topics(documents(CARS + CATS)).items()) == [
        ("Amazon rainforest", ["3", "4", "5", "6"]),
        ("Sports car", ["0", "1", "2"]),
    ]


def test_a_hit_that_fits_nowhere_is_left_out():
    found = topics(documents([*CATS, *CARS, "Jaguar was a console by Atari."]))
    assert numbers(found) == [[0, 1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize(
    ("query", "others"),
    [
        (
            "napoleon",
            [
                ["mille-feuille", "russian-layer-cake", "custard-slice-names"],
                ["gance-silent-epic", "ridley-scott-epic-review", "idaho-cult-comedy"],
            ],
        ),
        (
            "spider-man",
            [
                ["peter-parker-origin", "raimi-trilogy", "miles-morales"],
                ["alain-robert-profile", "burj-khalifa-climb"],
            ],
        ),
    ],
)
def test_the_demo_queries_part_into_their_meanings(query, others):
    main = demo(query)
    hits = main + [d for d in demo("others") if query[:5] in d.text.lower()]
    assert list(topics(hits, query).values()) == [[d.id for d in main], *others]


@pytest.mark.parametrize("query", ["napoleon", "spider-man"])
def test_hits_on_one_subject_do_not_divide(query):
    assert topics(demo(query), query) == {}


def test_hits_with_nothing_in_common_have_no_topics():
    assert topics(demo("others")[-7:], "") == {}


@pytest.mark.parametrize(
    "texts", [[], CATS[:1], [""] * 5, ["the of and"] * 5, ["jaguar"] * 5, ["?!"] * 5, CATS[:1] * 5]
)
def test_hits_that_cannot_divide_have_no_topics(texts):
    assert topics(documents(texts)) == {}


def test_titles_alone_are_enough():
    assert list(topics(documents([""] * 7, CATS + CARS))) == ["Amazon rainforest", "Sports car"]


@pytest.mark.parametrize(
    "title",
    [
        "Jaguar - Wikipedia, the free encyclopedia",
        "Jaguar | Morning Courier",
        "Jaguar Home Page",
        "Bookbarn.com: Jaguar",
    ],
)
def test_site_furniture_neither_joins_nor_names_hits(title):
    texts = [*CATS, *CARS, "Atari once sold consoles.", "Fender builds guitars with short necks."]
    found = topics(documents(texts, [title] * 4 + [""] * 3 + [title] * 2))
    assert found == {"Amazon rainforest": ["0", "1", "2", "3"], "Sports car": ["4", "5", "6"]}


def test_a_footer_does_not_make_a_topic_of_an_outlet():
    footer = " Printed by Harbour Press."
    texts = [text + footer * (n % 2) for n, text in enumerate(CATS + CARS)]
    assert topics(documents(texts)) == topics(documents(CATS + CARS))


def test_reprints_stay_together():
    assert numbers(topics(documents(CATS + CARS[:1] * 3))) == [[0, 1, 2, 3], [4, 5, 6]]


def test_the_outlet_is_no_label():
    assert "Sports car" not in topics(documents(CATS + CARS, source="Sports Car"))


def test_a_label_may_hold_the_query_but_is_never_the_query():
    texts = ["Apollo 11 landed.", "We watched Apollo 11.", "Apollo 13 failed.", "Fix Apollo 13."]
    assert list(topics(documents(texts), "apollo")) == ["Apollo 11", "Apollo 13"]
    assert "Sports car" not in topics(documents(CATS + CARS), "sports cars")


def test_a_name_is_not_cut_short():
    texts = [
        "The songs are by Elton John and Tim Rice.",
        "A musical from Elton John and Tim Rice, it ran for years.",
        "Disney hired Elton John and Tim Rice.",
    ]
    assert "Elton John and Tim Rice" in topics(documents(CATS + texts))


def test_the_query_is_read_where_it_stands_in_a_long_document():
    found = topics(documents(["And so it was. " * 300 + text for text in CATS + CARS]))
    assert numbers(found) == [[0, 1, 2, 3], [4, 5, 6]]


def test_admin_stop_words_are_no_labels_in_text_or_title():
    for hits in documents(CATS + CARS), documents([""] * 7, CATS + CARS):
        assert list(topics(hits, stop_words=("amazon",))) == ["Rainforest", "Sports car"]


def test_admin_boilerplate_is_not_read():
    found = topics(documents(CATS + CARS), boilerplate_phrases=("sports car",))
    assert list(found) == ["Amazon rainforest"]


def test_admin_synonyms_join_hits():
    hits = documents([*CATS, "Jaguar, a saloon.", "Jaguar, the sedan."])
    assert numbers(topics(hits)) == [[0, 1, 2, 3]]
    assert numbers(topics(hits, synonym_groups=("saloon, sedan",))) == [[0, 1, 2, 3], [4, 5]]


def test_chinese_hits_divide():
    texts = [
        "苹果发布了智能手机，价格很高。",
        "苹果的智能手机销量下降。",
        "分析师看好苹果的智能手机。",
        "山东的果园里，苹果丰收了。",
        "农民在果园采摘苹果。",
    ]
    assert topics(documents(texts), "苹果") == {"智能手机": ["0", "1", "2"], "果园": ["3", "4"]}


def test_no_stop_word_of_another_hits_language_joins_or_names_hits():
    german = [
        "Der Jaguar ist ein Raubtier und er lebt in dem Regenwald.",
        "Das Raubtier ist selten, und der Jaguar wird auch nicht alt.",
    ]
    too_short_to_tell = ["Jaguar und Panther", "Jaguar und Daimler"]
    found = topics(documents(CARS + german + too_short_to_tell))
    assert found == {"Sports car": ["0", "1", "2"], "Raubtier": ["3", "4"]}


def test_five_hundred_long_hits_divide():
    chance = random.Random(0)
    texts = [
        " ".join(
            f"The subject{n % 5}x{chance.randrange(40)} of common{chance.randrange(9000)}."
            for _ in range(120)
        )
        for n in range(500)
    ]
    assert sorted(numbers(topics(documents(texts), ""))) == [
        list(range(n, 500, 5)) for n in range(5)
    ]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("a [puff\npastry] base", "Puff pastry"),
        ("the [iPod case]", "iPod case"),
        ("the [Battle of the Coral Sea]", "Battle of the Coral Sea"),
        ("[Beagle supports many formats]", ""),
        ("[Press is pleased]", ""),
        ("he [appeared] twice", ""),
        ("a [22-year]-old", ""),
        ("see [example].net", ""),
        ("see shop/[garden tools]", ""),
        ("[red<b>wine]", ""),
        ("[St] Maarten", ""),
        ("the [World Bank and Bank] of Japan", ""),
    ],
)
def test_only_noun_phrases_read_as_labels(text, label):
    start, end = text.index("["), text.index("]") - 1
    assert as_label(text.replace("[", "").replace("]", ""), start, end, "en") == label


PIECES = [
    *" ".join(CATS + CARS).split(),
    "-",
    "...",
    "\n",
    "İ",
    "😀",
    "苹果",
    "und",
    "11",
    "e\u0301",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join) | st.text(max_size=20)


@given(st.lists(st.tuples(TEXTS, TEXTS), max_size=14), st.sampled_from(["", "jaguar", "the"]))
def test_topics_keep_their_promises(rows, query):
    hits = documents([text for text, _ in rows], [title for _, title in rows])
    found = find_topics(analyse(hits), parse_query(query), Settings())
    assert found == find_topics(analyse(hits), parse_query(query), Settings())
    assert len({topic.label.lower() for topic in found} - {query}) == len(found)
    sizes = [len(topic.ids) for topic in found]
    assert sizes == sorted(sizes, reverse=True)
    assert len({key for topic in found for key in topic.ids}) == sum(sizes)
    for topic in found:
        assert len(topic.ids) > 1 and topic.ids == sorted(topic.ids, key=int)
        written = [" ".join(part.split()) for key in topic.ids for part in rows[int(key)]]
        for phrase in topic.label.split(", "):
            assert any(phrase[1:] in part for part in written)
        words = split_words(topic.label.lower()).written
        assert not {words[0], words[-1]} & stop_words("en")


def test_a_label_holds_for_most_of_its_hits():
    names = ["Ola Berg and Kari Lund"] * 3 + ["Nils Dahl", "Eva Moen", "Per Vik", "Liv Aas"]
    events = ["relay", "hurdles", "marathon", "javelin", "discus", "vault", "decathlon"]
    texts = [f"{name}, a sprinter, quit the {e}." for name, e in zip(names, events, strict=True)]
    hits = documents(texts + CATS)
    for label, ids in topics(hits, "").items():
        phrases = label.lower().split(", ")
        having = [key for key in ids if any(p in hits[int(key)].text.lower() for p in phrases)]
        assert 2 * len(having) > len(ids) > 3


def test_the_header_of_a_long_document_neither_joins_nor_names_it():
    def proposal(number, text):
        header = f"Type: Standards Track\n\nStatus: Final {number}\n\n" * (number % 2)
        return Document(str(number), f"{header}{text} {'And so it was. ' * 60}",
                        blocks=(Block(0, len(header), "front"),))  # fmt: skip

    found = topics([proposal(*row) for row in enumerate(CATS + CARS)])
    assert found == {"Amazon rainforest": ["0", "1", "2", "3"], "Sports car": ["4", "5", "6"]}


def test_one_word_that_not_all_hits_have_gets_company():
    texts = [
        "The firm drills for copper in Chile.",
        "Copper from Chile is what the firm sells.",
        "A firm with new smelters and drills.",
        "Smelters and drills cost the firm dearly.",
        "The firm ships ore to smelters.",
        "Ore and copper feed smelters in Chile.",
    ]
    label = next(iter(topics(documents(texts + CATS), "")))
    assert len(label.split(", ")) == 2


@pytest.mark.parametrize("word", ["biggest", "large", "digital"])
def test_an_adjective_alone_is_no_label(word):
    assert as_label(f"the {word} one", 4, 4 + len(word), "en") == ""
