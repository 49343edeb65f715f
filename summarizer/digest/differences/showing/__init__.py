"""Differences and figures as a digest gives them."""
