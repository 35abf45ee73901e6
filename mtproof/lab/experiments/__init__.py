"""Which setting is best, by DVC's experiments: `mtproof experiments`."""
