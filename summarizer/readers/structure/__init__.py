"""What all formats with a structure share: paragraphs of a kind, and raised text."""
