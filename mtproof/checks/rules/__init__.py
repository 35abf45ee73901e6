"""A class for each rule. `checker.RULES` lists them."""
