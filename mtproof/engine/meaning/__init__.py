"""The model of meaning: a small network on a frozen encoder, run without torch."""
