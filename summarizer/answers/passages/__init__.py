"""The sentences of the hits that bear on a question."""
