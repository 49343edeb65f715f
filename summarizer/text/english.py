"""Closed classes of English words, which the rules of several steps share."""

from summarizer.text.words import listed

ARTICLES = listed("the a an")
PREPOSITIONS = listed(
    """about above according across after against along among around as at before behind below
    beneath beside besides between beyond by despite down during except for from in including inside
    into like near of off on onto out outside over per since than through throughout to toward
    towards under until up upon via with within without"""
)
# A pattern for what a text calls itself after "this": "this paper", "this RFC".
WHOLE_TEXTS = r"paper|article|document|proposal|specification|[A-Z]{3,}"
