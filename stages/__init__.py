"""One short script per DVC stage: read params, call the library, write outputs."""
