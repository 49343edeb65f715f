"""The files of office suites."""
