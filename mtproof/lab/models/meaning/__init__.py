"""Training the model of meaning."""
