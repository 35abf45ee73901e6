"""The Transformer to and from fairseq: its checkpoints, and pretraining with it."""
