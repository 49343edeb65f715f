"""Files that were sent from a browser, kept in the data folder."""
