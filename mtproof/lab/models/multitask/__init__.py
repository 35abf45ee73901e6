"""One pretrained encoder over source and translation, with a head for each level."""
