"""A tagger that remembers what post-editors did to the same words in the same contexts."""
