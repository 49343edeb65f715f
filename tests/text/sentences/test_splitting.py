import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.text.sentences.splitting import MAX_SENTENCE_CHARS, split_sentences


def sentences(text, language="en"):
    return [text[start:end] for start, end in split_sentences(text, language)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Smith went to Washington, D.C. on Monday.", "He left."],
        ["Prices rose 3.5% in May.", "Wages did not."],
        ["They told me.", "No.", "He was ill.", "No. 5 won."],
        ["Brown et al. [2004] showed the opposite.", "Others agree."],
        ["It began at 5 p.m. Monday and went on.", "Nobody left."],
        ["A quake of magnitude 6. 1 struck.", "Houses fell."],
        ['"We won.', 'We are glad," he said.', '"It is over."', "Then he left."],
        ['"Why?" he asked.', "She knew."],
        ["Mamma Mia! has opened.", "Who came?", "iPod owners did."],
        ["Where is the Love? - a hit in May - won.", "It sold well."],
        ["See sect. 12 of Vol. IV, where Supt. Lowe puts it at approx. twenty.", "Go on."],
        ["It holds the equiv. 40 tonnes (cf. Tab. 3).", "40 more came."],
        ["It took a sec.", "Then we met Lowe.", "20 people came."],
        ["It runs on .NET and ASP.NET today.", "Save it as .PDF first."],
        ["is it over?", "no idea!"],
        ["😀 İstanbul is large.", "Café culture thrives."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(expected):
    assert sentences(" ".join(expected)) == expected


def test_a_german_ordinal_ends_no_sentence():
    expected = ["Sie feiert ihren 80. Geburtstag im 3. Stock.", "Er wurde 81.", "Alle kamen."]
    assert sentences(" ".join(expected), "de") == expected


def test_a_lost_space_still_ends_a_sentence():
    assert sentences("It is over, he said.And so it was.") == [
        "It is over, he said.",
        "And so it was.",
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_wrapped_lines_are_one_sentence_and_a_heading_is_its_own(newline):
    body = (
        "The emperor left the island in February with a thousand men and landed near the town of "
        "Cannes before he marched north through the Alps towards Grenoble and Paris."
    )
    text = newline.join(["The return", *textwrap.wrap(body, 72)])
    assert [" ".join(s.split()) for s in sentences(text)] == ["The return", body]


def test_list_items_are_sentences_without_their_bullets():
    assert sentences("Bring:\n- warm socks\n- a map\n\nThen go.") == [
        "Bring:",
        "warm socks",
        "a map",
        "Then go.",
    ]


def test_chinese_ends_at_its_own_full_stop():
    assert sentences("今天下雨。明天晴天。", "zh") == ["今天下雨。", "明天晴天。"]


def test_text_without_full_stops_is_cut_into_pieces():
    found = sentences("word " * 5000)
    assert max(map(len, found)) <= MAX_SENTENCE_CHARS
    assert sum(len(piece.split()) for piece in found) >= 5000


@given(st.text(st.sampled_from('ab A.?!"“”\n\r\t-1)。😀'), max_size=200))
def test_sentences_are_ordered_trimmed_and_lose_no_letter(text):
    places = split_sentences(text, "en")
    edges = [edge for place in places for edge in place]
    assert edges == sorted(edges)
    assert all(text[a:b] == text[a:b].strip() != "" for a, b in places)
    assert sum(c.isalpha() for a, b in places for c in text[a:b]) == sum(map(str.isalpha, text))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The key classes are contextvars.Context and contextvars.ContextVar.", 1),
        ("It calls type.__init__ and ssl._create_context.", 1),
        ("Use typing.Final here. Checkers know typing.Final well.", 2),
        ("It was over, he said.Police arrived later, she said.Nobody was hurt.", 3),
    ],
)
def test_a_dotted_name_ends_no_sentence_but_a_lost_space_does(text, count):
    assert len(split_sentences(text, "en")) == count
