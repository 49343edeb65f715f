"""Files and loose records -> documents. A format's library is imported when its file is met."""

from summarizer.readers.date_order import DateOrder
from summarizer.readers.dates import normal_date
from summarizer.readers.fetched import read_fetched
from summarizer.readers.files import Found, Problem, find_files
from summarizer.readers.formats import READERS_VERSION, SUFFIXES, read_file
from summarizer.readers.options import ReadOptions
from summarizer.readers.records import document_from_record

__all__ = [
    "READERS_VERSION",
    "SUFFIXES",
    "DateOrder",
    "Found",
    "Problem",
    "ReadOptions",
    "document_from_record",
    "find_files",
    "normal_date",
    "read_fetched",
    "read_file",
]
