"""Hits sorted into labelled topics. `finding.find_topics` is the way in."""
