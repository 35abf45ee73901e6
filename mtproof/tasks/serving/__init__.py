"""Scoring for many callers at once, whatever carries their requests."""
