"""What the DVC stages do, and the projects that hold them."""
