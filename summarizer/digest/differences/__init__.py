"""Where sources give different values for one fact."""
