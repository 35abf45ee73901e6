"""Scores of predictions against gold data, with intervals and significance."""
