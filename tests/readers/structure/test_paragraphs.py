from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.documents import BlockKind
from summarizer.readers import document_from_record
from summarizer.readers.structure.conventions import with_conventions
from summarizer.readers.structure.paragraphs import Paragraph, text_and_blocks

KINDS = st.sampled_from([None, *get_args(BlockKind)])


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.builds(Paragraph, st.text("ab 😀", min_size=1), KINDS)))
def test_blocks_cover_just_the_paragraphs_that_have_a_kind(paragraphs):
    document = document_from_record(text_and_blocks(paragraphs), "a")
    covered = [
        Paragraph(text, block.kind)
        for block in document.blocks
        for text in document.text[block.start : block.end].split("\n\n")
    ]
    assert covered == [paragraph for paragraph in paragraphs if paragraph.kind]


def kinds_under(heading, *texts):
    opening = [Paragraph("Earlier text.") for _ in range(9)]
    paragraphs = [*opening, Paragraph(heading, "heading"), *map(Paragraph, texts)]
    return {paragraph.kind for paragraph in with_conventions(paragraphs)[10:]}


def test_a_heading_names_a_reference_list_only_if_its_section_looks_like_one():
    assert kinds_under("7. Bibliography", "Vale, A. Tides. Hull, 1998.") == {"references"}
    assert kinds_under("References", "A reference is another name for a variable.") == {None}


def test_a_sentence_about_a_figure_is_no_caption():
    assert kinds_under("Results", "Figure 2 shows the range.", "Table 3.1 lists fees.") == {None}
    assert kinds_under("Results", "Figure 2: The range.", "Table 3.1 Fees") == {"caption"}
