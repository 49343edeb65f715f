"""A request becomes a hit list. All retrieval is here."""
