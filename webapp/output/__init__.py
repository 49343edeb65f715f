"""Results put in words, for pages, downloads, the terminal and agents."""
