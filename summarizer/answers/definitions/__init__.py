"""The sentences that define a term."""
