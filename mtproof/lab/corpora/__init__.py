"""Fetching, reading and cleaning the corpora that the pipeline trains on."""
