"""Guarded re-decoding: whole-word changes are proposed, and a judge says which would help."""
