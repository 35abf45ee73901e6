"""Translations whose quality is known: rated by people, post-edited, right, or damaged by us."""
