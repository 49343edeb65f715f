"""How much a file may ask of a reader. docs/formats.md states the same figures."""

from summarizer.errors import InputError

MB = 1_000_000

# Formats that are held in memory whole. JSON Lines, CSV and mailboxes stream, with no limit.
MAX_MARKUP_BYTES = 20 * MB
# docutils is the slowest of the parsers.
MAX_RST_BYTES = 5 * MB
# Analysing one document takes about 40 times its size in memory.
MAX_DOCUMENT_BYTES = 20 * MB
MAX_TEXT_BYTES = 100 * MB
MAX_PDF_BYTES = 500 * MB
MAX_MESSAGE_BYTES = 100 * MB
MAX_UNPACKED_BYTES = 300 * MB
# A gzipped file that is streamed may unpack to more than that, up to this many times its size.
MAX_PACKING_RATIO = 100

MAX_ROW_CHARACTERS = 20_000_000
MAX_RST_MARKS = 2_000
MAX_PDF_PAGES = 20_000
MAX_FOLDER_DEPTH = 100


def check_size(size: int, limit: int, kind: str) -> None:
    if size > limit:
        raise InputError(f"is {size / MB:,.1f} MB, past the limit of {limit // MB} MB for {kind}")
