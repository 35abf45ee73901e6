"""One package per kind of model: its config, network, training and prediction."""
