"""Opening and running a saved model."""
