"""Network parts that models are built from."""
