"""Files that hold a document in each row: CSV, workbooks and JSON."""
