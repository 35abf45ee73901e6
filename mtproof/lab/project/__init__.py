"""Making and upgrading a project: the pipeline in a folder of its own."""
