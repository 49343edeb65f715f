"""Files that people write in a text editor."""
