"""XLIFF and TMX, read unit by unit, and written back with every other byte as it was."""
