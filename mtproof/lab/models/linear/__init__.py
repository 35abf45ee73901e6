"""The baseline: a logistic regression on each word and its context."""
