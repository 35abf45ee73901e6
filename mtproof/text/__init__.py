"""Tokens with offsets, subwords, word alignment and labels from edits."""
