"""Faults that a rule finds more surely than a model."""
