"""Files and documents into a back end."""

from summarizer.indexing.files import index_paths
from summarizer.indexing.report import Progress, Report

__all__ = ["Progress", "Report", "index_paths"]
