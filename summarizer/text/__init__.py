"""Text to analysis: sentences with offsets, words, stems and senses."""
