"""From a question to its answers: a definition or a fact, whichever it asks for."""

from summarizer.answers.definitions import find_definitions
from summarizer.answers.facts import find_facts
from summarizer.answers.focus import COMMANDS
from summarizer.answers.forms import is_question
from summarizer.answers.questions import read_question
from summarizer.answers.replies import Answers
from summarizer.answers.terms import term_in
from summarizer.answers.wording import ASKING
from summarizer.backends.protocols import Backend, Search
from summarizer.settings import Settings
from summarizer.text.query import without_exclusions


def answer(backend: Backend, search: Search, settings: Settings) -> Answers:
    """The search's filters and exclusions hold for the answers too."""
    text = " ".join(without_exclusions(search.query.text).split())
    question = read_question(text) if is_question(text) else None
    if not question:
        return Answers("none", None, None, [])
    term = term_in(question)
    if term and (found := find_definitions(backend, search, question, term, settings)):
        return Answers("definition", question.type, question.focus_text, found)
    # No span answers "Is Pluto a planet?".
    is_open = question.opener in ASKING | COMMANDS and not (term and term.is_only_reading)
    found = find_facts(backend, search, question, settings) if is_open else []
    return Answers("factoid" if found else "none", question.type, question.focus_text, found)
