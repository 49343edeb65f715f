"""From a question to its answers."""

from msgspec.structs import replace

from summarizer.answers.forms import is_question
from summarizer.answers.replies import MAX_ANSWERS, Answer, Answers, Source
from summarizer.backends.protocol import Backend, Search
from summarizer.documents import span_of
from summarizer.settings import Settings


def answer(backend: Backend, search: Search, settings: Settings) -> Answers:
    """The opening sentences of the best hits, with no confidence."""
    if not is_question(search.query.text):
        return Answers("none", None, None, [])
    found = []
    for match in backend.search(replace(search, loose=True), 0, MAX_ANSWERS).matches:
        document = match.analysed.document
        for start, end, *_ in match.analysed.analysis.sentences[:1].tolist():
            span = span_of(document, start, end)
            place = span.id, start, end, span.text, span.page
            source = Source(*place, title=document.title, source=document.source)
            found.append(
                Answer(*place, confidence=0.0, sentence=span, passage=span, sources=[source])
            )
    return Answers("factoid" if found else "none", None, None, found)
