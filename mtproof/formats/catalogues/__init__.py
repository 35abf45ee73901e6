"""An app's translations: a reader for each format, and what pairs them with their sources."""
