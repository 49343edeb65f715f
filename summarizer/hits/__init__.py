"""What searches, digests, topics and answers all need to know of hits."""
