import pytest
from hypothesis import given
from hypothesis import strategies as st
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.luhn import LuhnSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

from summarizer.digest.selecting.outline import outline_of
from summarizer.digest.selecting.selection import select
from summarizer.documents import Document
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from summarizer.text.words import split_words

WORDS = "army armies march marched river snow horse gun bread the of and will was"
sentences = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=25)
texts = st.lists(sentences, min_size=1, max_size=6).map(
    lambda found: "\n\n".join(" ".join(words).capitalize() + "." for words in found)
)


class OurTokens:
    @staticmethod
    def to_words(text):
        return split_words(text).written


def selection_of(texts, query="", **settings):
    documents = [Document(str(n), text, language="en") for n, text in enumerate(texts)]
    pool = Pool(analyse(documents), parse_query(query))
    return select(pool, outline_of(pool), Settings(**settings))


@given(st.lists(texts, min_size=1, max_size=3))
def test_without_the_boost_scores_are_sumys(texts):
    sumy = LuhnSummarizer(Stemmer("english"))
    sumy.stop_words = get_stop_words("english")
    expected = []
    for text in texts:
        significant = sumy._get_significant_words(OurTokens.to_words(text))
        expected += [
            sumy.rate_sentence(Sentence(s, OurTokens), significant) for s in text.split("\n\n")
        ]
    scores = selection_of(texts, "army", query_boost=0).scores
    assert scores.tolist() == pytest.approx(expected)


def test_query_words_lift_a_sentence_into_the_selection():
    text = "The army and its horses left. The army fed its horses. A bridge stood far away."
    selected = [
        selection_of(
            [text], "bridge", query_boost=boost, sentences_per_document=1
        ).selected.tolist()
        for boost in (0, 5)
    ]
    assert not selected[0][2]
    assert selected[1] == [False, False, True]


@pytest.mark.parametrize(
    ("ranker", "algorithm"),
    [("lexrank", LexRankSummarizer), ("textrank", TextRankSummarizer), ("lsa", LsaSummarizer)],
)
@pytest.mark.filterwarnings("ignore:Number of words")
def test_sumys_rankers_choose_as_they_do_in_sumy(ranker, algorithm):
    lines = [
        "Red foxes hunt.",
        "Soldiers crossed frozen rivers beside horses, wagons, guns.",
        "Frozen rivers slowed soldiers.",
        "Horses pulled wagons.",
        "Guns sank.",
    ]
    model = ObjectDocumentModel([Paragraph([Sentence(line, OurTokens) for line in lines])])
    (best,) = algorithm(Stemmer("english"))(model, 1)
    assert lines[selection_of([" ".join(lines), ""], ranker=ranker).scores.argmax()] == str(best)
