"""The default back end: a tantivy index in the data folder."""
