"""Users' own files: reading their segments, and writing results back into them."""
