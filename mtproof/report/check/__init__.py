"""The reports of `mtproof check`."""
