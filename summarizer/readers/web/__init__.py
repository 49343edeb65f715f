"""HTML, and the formats that carry it."""
