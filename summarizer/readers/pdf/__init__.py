"""PDF files, whose paragraphs have to be found again from where the letters stand."""
