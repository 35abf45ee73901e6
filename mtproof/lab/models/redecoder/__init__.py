"""TransRedecoder: predicts every piece of a translation anew, from both sides, in one pass."""
