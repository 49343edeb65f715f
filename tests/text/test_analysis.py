import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from summarizer.documents import Document
from summarizer.text import analysis as module
from summarizer.text import traits
from summarizer.text.analysis import analyse, analyse_with_terms, unpack
from summarizer.text.cache import AnalysisCache
from summarizer.text.vocabulary import learn_common_words, vocabulary
from summarizer.text.words import split_words
from webapp.demo import demo_documents

texts = st.text(max_size=120) | st.text(
    st.sampled_from("aİé\u0301 .,1+#-\n😀中。'\"“A"), max_size=120
)


def one(text, **fields):
    return analyse([Document("a", text, **fields)])[0].analysis


@given(texts)
def test_word_offsets_are_exact(text):
    words = split_words(text)
    assert [text[a:b] for a, b in zip(words.starts, words.ends, strict=True)] == words.written


@given(st.lists(texts, max_size=3))
def test_equal_words_and_no_others_share_a_fingerprint_wherever_they_stand(parts):
    splits = [split_words(text) for text in (*parts, " ".join(parts))]
    pairs = {pair for s in splits for pair in zip(s.written, s.fingerprints.tolist(), strict=True)}
    assert len(pairs) == len(dict(pairs)) == len({fingerprint for _, fingerprint in pairs})


def test_a_word_is_learnt_for_each_language_apart():
    stops = [one("die", language=name).tokens["traits"][0] & traits.STOP for name in ("en", "de")]
    assert stops == [0, traits.STOP]


def test_learning_common_words_first_changes_no_analysis():
    documents = demo_documents()
    before = analyse(documents)
    vocabulary.cache_clear()
    learn_common_words()
    assert analyse(documents) == before


def test_figures_and_names_of_languages_stay_whole():
    assert split_words("C++, C# and 1,200 or 3.5.").written == [
        "C++",
        "C#",
        "and",
        "1,200",
        "or",
        "3.5",
    ]


@given(st.lists(st.tuples(texts, texts), max_size=4))
@example([("", "A"), ("", "A,")])
def test_a_batch_gives_what_each_document_gives_alone(pairs):
    documents = [Document("a", text, title) for title, text in pairs]
    assert analyse_with_terms(documents) == [analyse_with_terms([d])[0] for d in documents]


@given(texts)
def test_every_token_lies_in_its_sentence(text):
    found = one(text)
    owners = found.sentences.repeat(found.sentences["tokens"])
    assert len(owners) == len(found.tokens)
    assert (
        (owners["start"] <= found.tokens["start"]) & (found.tokens["start"] < owners["end"])
    ).all()


@given(texts)
def test_an_analysis_survives_storage(text):
    found = one(text, title="A title")
    assert unpack(found.pack()) == found
    assert unpack(found.pack()[:-1]) is None


@pytest.mark.parametrize(("name", "step"), [("OLDEST_USABLE", 1), ("ANALYSIS_VERSION", -1)])
def test_an_analysis_that_is_too_old_or_too_new_is_redone(monkeypatch, name, step):
    document = Document("a", "Some words are here.")
    stored = one(document.text).pack()
    monkeypatch.setattr(module, name, module.ANALYSIS_VERSION + step)
    assert unpack(stored) is None
    assert AnalysisCache().analysed([document], [None])[0].analysis == one(document.text)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Robert De Niro and Lars von Trier met in La Paz."),
        ("sv", "Skeppet sjönk på sin första resa och det låg kvar där i många år."),
        ("pt", "O navio não chegou ao porto porque uma tempestade o afundou em março."),
        ("el", "Το πλοίο βυθίστηκε στο λιμάνι και δεν βρέθηκε ποτέ από τους δύτες."),
        ("de", "Das Schiff ist auf der ersten Fahrt gesunken und wurde nicht gefunden."),
        ("zh", "这艘船在第一次航行的时候就沉没了。"),
        ("ru", "Корабль затонул в первом же плавании."),
        ("nl", "Het schip is op de eerste reis gezonken en nooit gevonden."),
        ("fi", "Laiva upposi ensimmäisellä matkallaan."),
        ("other", "Con tàu đã chìm ngay trong chuyến đi đầu tiên."),
        ("en", "Rotterdam port fee row grows"),
    ],
)
def test_the_language_is_told_from_the_text(language, text):
    assert one(text).language == language


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("sv", "bilarna bilen"),
        ("pt", "navios navio"),
        ("el", "πλοίο πλοία"),
        ("en", "Napoléon NAPOLEON"),
    ],
)
def test_forms_of_a_word_share_a_stem(language, text):
    assert len(set(one(text, language=language).tokens["stem"])) == 1


def test_portuguese_stop_words_with_accents_are_known():
    assert (one("não também você", language="pt").tokens["traits"] & traits.STOP).all()


def test_the_word_before_tells_the_word_class():
    noun, verb = one("the train"), one("to train")
    assert noun.tokens["sense"][1] != verb.tokens["sense"][1]
    assert verb.tokens["sense"][1] == one("they trained").tokens["sense"][1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Subscribe to our newsletter for more.", True),
        ("We use cookies to improve this site.", True),
        ("Copyright 2009 The Example Post.", True),
        ("Posted on January 5, 2011 at 3:39 PM", True),
        ("The bakery sells cookies and cakes.", False),
        ("Few people subscribe to the theory.", False),
        ("He died on 5 May 1821.", False),
    ],
)
def test_notices_are_boilerplate_and_stories_about_them_are_not(text, expected):
    assert bool(one(text).sentences["traits"][0] & traits.BOILERPLATE) == expected
