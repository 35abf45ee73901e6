"""Two estimators, weighed against each other on held-out predictions."""
