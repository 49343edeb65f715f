"""Analysed hits, a query and settings -> a digest. `steps.make_digest` is the way in."""
