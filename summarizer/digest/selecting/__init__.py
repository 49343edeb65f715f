"""Which sentences of each hit a digest reads, and which of them are key."""
