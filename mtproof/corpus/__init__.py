"""The records that every reader gives."""
