"""The pretrained translation Transformer."""
