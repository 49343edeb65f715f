import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.documents import Document
from summarizer.settings import DEFAULTS, Settings

SURE = DEFAULTS.answer_confidence


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("When was Ilse Varnhagen born?", "12 March 1871"),
        ("In what year was Varnhagen born?", "1871"),
        ("where was ilse varnhagen born", "Odense"),
        ("In which city did Varnhagen die?", "Bergen"),
        ("Who designed the Korsund Bridge?", "Ilse Varnhagen"),
        ("How long is the bridge?", "840 metres"),
        ("How many arches does the bridge have?", "14"),
        ("How much did the bridge cost?", "$2 million"),
        ("How old was Varnhagen when she died?", "79"),
        ("What animal did the zoo buy?", "tiger"),
        ("What vehicle did the zoo buy?", "lorry"),
        ("What does BCW stand for?", "Bureau of Coastal Works"),
    ],
)
def test_the_answer_is_the_entity_alone(ask, question, right):
    reply = ask(question)
    assert (reply.kind, reply.answers[0].text) == ("factoid", right)


def test_spellings_of_a_date_agree(ask):
    best, *others = ask("When did Varnhagen die?").answers
    assert best.text in ("4 June 1950", "June 4, 1950") and best.confidence >= SURE
    assert {source.id for source in best.sources} == {"life", "obituary"}
    assert not any("1950" in other.text for other in others)


def test_a_surname_votes_for_the_full_name_and_titles_are_left_out(asker):
    ask = asker(["President Tomas Okoro founded the academy.", "Okoro founded the academy alone."])
    best = ask("Who founded the academy?").answers[0]
    assert (best.text, len(best.sources)) == ("Tomas Okoro", 2)


def test_a_word_that_only_opens_a_sentence_is_no_name(asker):
    ask = asker(["Yesterday the prize went to Mbeki. Critics praised the prize."])
    assert [found.text for found in ask("Who won the prize?").answers] == ["Mbeki"]


def test_a_number_that_ends_a_name_counts_nothing(asker):
    ask = asker(["Some 900 people downloaded Heron 2.0 at once."])
    assert [found.text for found in ask("How many people downloaded Heron?").answers] == ["900"]


def test_reprints_are_one_source(asker, texts):
    ask = asker(Document(f"copy{n}", texts["life"], f"Title {n}") for n in range(3))
    assert len(ask("When did Varnhagen die?").answers[0].sources) == 1


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("The mill did not close in 1931.", "When did the mill close?"),
        ("Lindqvist died in 1931.", "When did Einstein die?"),
        ("Lindqvist died in 1931.", "when did einstein die"),
        ("Deputy mayor Ann Holt opened the Tarvik fair.", "Who is the mayor of Tarvik?"),
        ("Former Tarvik captain Ann Holt has retired.", "Who captains Tarvik?"),
        ("Tarvik drew after an Ann Holt own goal.", "Who owns Tarvik?"),
        ("They gave us a tax rate of 15%.", "What is the US tax rate?"),
        ("Holt was beaten by 23-year-old Lindqvist.", "How old is Holt?"),
        ("The 31-year-old will face Brandt.", "How old is Brandt?"),
        ("The 19-year-old beat Holt in the final.", "How old is Holt?"),
        ("Holt was attacked by a 40-year-old.", "How old is Holt?"),
        ("A 90-foot crane fell on the Orn Tower.", "How tall is the Orn Tower?"),
        ("Ann Holt has good odds of winning the Heron Cup.", "Who won the Heron Cup?"),
        ("Three people from Tarvik died in the flood.", "How many people died in the flood?"),
        ("Three people of Tarvik died in the flood.", "How many people died in the flood?"),
        ("Holt won the Tarvik marathon in 2002.", "When is the Tarvik marathon?"),
        ("Lindqvist and Katerina Thanou were banned.", "Where was Lindqvist banned?"),
    ],
)
def test_no_confidence_in_what_the_text_does_not_say(either_asker, text, question):
    assert all(found.confidence < SURE for found in either_asker([text])(question).answers)


@pytest.mark.parametrize(
    ("text", "question", "right"),
    [
        ("Former Tarvik mayor Ann Holt has retired.", "Who was the mayor of Tarvik?", "Ann Holt"),
        ("The 23-year-old Holt could meet Lindqvist.", "How old is Holt?", "23-year-old"),
        ("Holt is a 40-year-old nurse.", "How old is Holt?", "40-year-old"),
        ("Holt, 40, will face a 22-year-old.", "How old is Holt?", "40"),
        ("Three people from Tarvik died.", "How many people from Tarvik died?", "Three"),
        ("The marathon, begun in 2002, is on 17 April.", "When is the marathon?", "17 April"),
        ("The US tax rate is 15%.", "What is the US tax rate?", "15%"),
    ],
)
def test_the_same_words_answer_the_question_that_they_fit(
    asker, close_asker, text, question, right
):
    best = asker([text])(question).answers[0]
    assert (best.text, best.confidence > SURE / 2) == (right, True)
    assert [found.text for found in close_asker([text])(question).sure(SURE)] == [right]


def test_a_former_holder_answers_only_a_question_about_the_past(either_asker):
    ask = either_asker(["Former Tarvik captain Ann Holt has retired."])
    past, present = (ask(f"Who {verb} Tarvik?").answers[0] for verb in ("captained", "captains"))
    assert past.text == "Ann Holt" and past.confidence > 2 * present.confidence


def test_a_reprint_adds_no_confidence(asker):
    text, question = "The Tarvik mill closed in 1931.", "When did the mill close?"
    alone = asker([text])(question).answers[0].confidence
    assert asker([text, text, text])(question).answers[0].confidence == pytest.approx(alone)


def test_a_word_longer_than_a_sentence_stays_inside_it(asker):
    (found,) = asker([f"The mill was closed by {'X' * 900} in May."])(
        "Who closed the mill?"
    ).answers
    assert found.end <= found.sentence.end


def test_not_until_is_no_denial(asker):
    ask = asker(["The mill did not close until 1931.", "The mill was painted in 1902."])
    assert ask("When did the mill close?").answers[0].text == "1931"


def test_a_value_of_the_wrong_kind_is_no_candidate(asker):
    assert asker(["The tower was built in 1931."])("How tall is the tower?").answers == []


def test_the_type_is_given_without_an_answer(ask):
    for question in ("Which country exports saffron?", "Is saffron dear?"):
        reply = ask(question)
        assert (reply.kind, reply.answers) == ("none", []) and reply.type
    assert ask("korsund bridge").type is None


def test_filters_exclusions_and_boilerplate_hold(asker):
    ask = asker(
        [
            Document("a", "The ferry sank in 1961.", source="Post", date="2001"),
            Document("b", "Legend says the ferry sank in 1974.", source="Mail", date="2009"),
        ]
    )
    question = "When did the ferry sink?"
    for reply, right in [
        (ask(question, sources=("Mail",)), "1974"),
        (ask(question, until="2005"), "1961"),
        (ask(f"{question} -legend"), "1961"),
        (ask(question, Settings(boilerplate_phrases=("legend says",))), "1961"),
    ]:
        assert [found.text for found in reply.answers] == [right]


WORDS = """İ 😀 é Ann Holt Mr. U.S. the mill of is a was closed in by 1931 May 5 $3 % feet because
    not " “ ” ( ) , . - 's \n called 中"""
ASKED = ["When was the mill closed?", "Who closed the mill?", "What is a mill?", "Who is Holt?"]
ASKED += ["Why was the mill closed?", "How tall is the mill?", "What does AH stand for?"]
ASKED += ["What closed the mill?", "Where is the mill?", "what is it", "who is the", "define ?!"]


@given(
    st.lists(st.sampled_from([*WORDS.split(" "), " ", " "]), max_size=30),
    st.sampled_from(["", " "]),
)
def test_every_span_is_exact(asker, words, glue):
    text = glue.join(words)
    ask = asker([text])
    for question in ASKED:
        answers = ask(question).answers
        confidences = [found.confidence for found in answers]
        assert len(answers) <= 5 and confidences == sorted(confidences, reverse=True)
        for found in answers:
            assert found.text and 0 <= found.confidence <= 1
            assert found.passage.start <= found.start < found.end <= found.sentence.end
            for span in (found, found.sentence, found.passage, *found.sources):
                assert text[span.start : span.end] == span.text


@pytest.mark.parametrize(
    "text",
    ["Officer Lind stopped a man from robbing the bank.", "Anna Lind tried to rob the bank."],
)
def test_a_deed_that_was_only_attempted_has_no_doer(asker, text):
    answers = asker([text, f"On Friday, {text}"])("Who robbed the bank?").answers
    assert all(answer.confidence < SURE for answer in answers)
