"""Kinds of paragraph that writers show by convention where a format has no markup for them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from summarizer.documents import BlockKind
from summarizer.readers.structure.paragraphs import Paragraph

# "Figure 2: Tides" and "Table IV. Fees", but not "Figure 2 shows".
CAPTION = re.compile(
    r"(?i:fig(?:ure|ura)?|table(?:au)?|tab(?:elle|la)?|abb(?:ildung)?|listing|algorithm)\.? ?"
    r"(?:[A-Z]?\d+(?:[.-]\d+)*[a-z]?|[IVX]+)(?:[:.](?!\d)| [–—|-] | (?=[A-Z][a-z])|$)"
)
_NUMBERING = r"(?:[\dIVX]+[.\d]* )?"
REFERENCES_HEADING = re.compile(
    _NUMBERING + r"(?:(?:notes and |selected? )?(?:references?|bibliograph(?:y|ie))(?: and \w+)?"
    r"|(?:works|literature|references) cited|further reading|(?:foot|end)notes|sources"
    r"|literatur(?:verzeichnis)?|références|refer[eê]ncias|bibliograf[ií]a|参考文献"
    r"|(?:список )?литератур[аы]):?",
    re.IGNORECASE,
)
_CONTENTS_HEADING = re.compile(
    r"(?:table of )?contents|inhalt(?:sverzeichnis)?|sommaire|table des matières|[íi]ndice",
    re.IGNORECASE,
)
_COLOPHON_HEADING = re.compile(
    _NUMBERING + r"(?:acknowledge?ments?|copyright|licen[cs]e)(?:(?: and |/)licen[cs]e)?[.:]?",
    re.IGNORECASE,
)
_CITES = re.compile(r"\b(?:1[6-9]|20)\d\d[a-z]?\b|https?://|\bdoi\b|^\[\w+\]|^\d+\. ")
_LEADERS = re.compile(r"(?:[.·] ?){4} ?\|? ?[\divx]+$")
_SENTENCE_ENDS = tuple(".!?。")
_LONGEST_COLOPHON = 1500
_LONGEST_CAPTION = 1000


def with_conventions(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    """The paragraphs that have text, with captions, contents and reference lists marked."""
    marked = [paragraph for paragraph in paragraphs if paragraph.text]
    for paragraph in marked:
        if paragraph.kind in (None, "table") and _LEADERS.search(paragraph.text[-30:]):
            paragraph.kind = "contents"
        elif paragraph.kind is None and len(paragraph.text) < _LONGEST_CAPTION:
            if CAPTION.match(paragraph.text):
                paragraph.kind = "caption"
            elif REFERENCES_HEADING.fullmatch(paragraph.text):
                paragraph.kind = "heading"
    headings = [index for index, paragraph in enumerate(marked) if paragraph.kind == "heading"]
    for start, end in pairwise([*headings, len(marked)]):
        section = marked[start + 1 : end]
        is_late = start > len(marked) // 2
        if kind := _section_kind(marked[start].text, [each.text for each in section], is_late):
            for paragraph in section:
                paragraph.kind = kind
    return marked


def _section_kind(heading: str, texts: Sequence[str], is_late: bool) -> BlockKind | None:
    """The heading alone proves nothing: a C++ manual's "References" is prose."""
    if REFERENCES_HEADING.fullmatch(heading):
        entries = [text for text in texts if _CITES.search(text) or _is_fragment(text)]
        is_list = 2 * sum(map(len, entries)) > sum(map(len, texts))
        return "references" if is_list and (is_late or len(texts) > 3) else None
    if _CONTENTS_HEADING.fullmatch(heading):
        return "contents" if all(map(_is_fragment, texts)) else None
    if _COLOPHON_HEADING.fullmatch(heading) and is_late:
        return "front" if sum(map(len, texts)) < _LONGEST_COLOPHON else None
    return None


def _is_fragment(text: str) -> bool:
    return not text.endswith(_SENTENCE_ENDS)
