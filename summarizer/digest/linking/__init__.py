"""Sentences as vectors, and the pairs of them that are alike."""
