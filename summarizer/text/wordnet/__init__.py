"""WordNet 3.0 as tables that arrays can index: English word `forms`, and a `taxonomy` of senses.

A word's key (`words.key_of`) gives its row. Stored analyses hold sense numbers, so a change of the
numbering needs a new ANALYSIS_VERSION. `python -m training.wordnet` writes the tables.
"""
