"""Errors, settings, output files and progress, for every layer."""
