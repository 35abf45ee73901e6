"""The mtproof command. It parses arguments and prints; the work is done below it."""
