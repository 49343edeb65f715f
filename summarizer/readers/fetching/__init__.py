"""Getting feeds and pages from the web. Only the command line and the library do."""
