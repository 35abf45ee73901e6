"""Tags, placeholders and addresses in a text: one parser, with a part for each syntax."""
