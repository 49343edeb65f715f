"""Hitgist's pages, API and command line."""
