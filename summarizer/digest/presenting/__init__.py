"""Points, the summary and what only one hit says, in the order that a reader wants."""
