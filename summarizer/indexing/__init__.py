"""Files and documents into a back end, and out again."""

from summarizer.indexing.export import export_documents
from summarizer.indexing.files import index_paths
from summarizer.indexing.held import index_documents
from summarizer.indexing.removal import remove_documents, remove_names
from summarizer.indexing.report import Progress, Report

__all__ = [
    "Progress",
    "Report",
    "export_documents",
    "index_documents",
    "index_paths",
    "remove_documents",
    "remove_names",
]
