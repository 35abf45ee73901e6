"""Results as people and other tools read them: the page, the terminal, and reports."""
