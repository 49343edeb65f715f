"""Which files give each document: it stays while any of them does, and goes when none does."""
