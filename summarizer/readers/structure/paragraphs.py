"""A file's paragraphs, each of a kind, -> a document's text and its blocks."""

from collections.abc import Iterable

from msgspec import Struct

from summarizer.documents import Block, BlockKind

PARAGRAPH_BREAK = "\n\n"
CELL_BREAK = " | "


class Paragraph(Struct, gc=False):
    text: str
    # None for running prose.
    kind: BlockKind | None = None


def table_row(cells: Iterable[list[Paragraph]]) -> list[Paragraph]:
    """One line, unless the table only lays out whole paragraphs."""
    filled = [cell for cell in cells if cell]
    paragraphs = [paragraph for cell in filled for paragraph in cell]
    if len(filled) < 2 or len(paragraphs) > len(filled):
        return paragraphs
    return [Paragraph(CELL_BREAK.join(paragraph.text for paragraph in paragraphs), "table")]


def text_and_blocks(paragraphs: Iterable[Paragraph]) -> dict[str, object]:
    """Those two fields of a record. Neighbours of one kind make one block, but for headings."""
    texts: list[str] = []
    blocks: list[Block] = []
    start, last_kind = 0, None
    for paragraph in paragraphs:
        if paragraph.kind:
            continues = paragraph.kind == last_kind != "heading"
            first = blocks.pop().start if continues else start
            blocks.append(Block(first, start + len(paragraph.text), paragraph.kind))
        texts.append(paragraph.text)
        start, last_kind = start + len(paragraph.text) + len(PARAGRAPH_BREAK), paragraph.kind
    return {"text": PARAGRAPH_BREAK.join(texts), "blocks": blocks}
