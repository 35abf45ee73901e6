"""Files with a segment in each row or record: CSV, TSV, workbooks and JSON."""
