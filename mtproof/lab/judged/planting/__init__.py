"""Planting errors, and harmless changes, in right translations."""
