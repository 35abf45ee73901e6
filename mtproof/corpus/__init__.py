"""The Segment record, and reading, writing and fetching files."""
