"""`mtproof check`: a gate for an app's translations."""
