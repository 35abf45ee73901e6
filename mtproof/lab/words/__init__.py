"""Subwords, casing and word-by-word edits, for the models that the lab trains."""
