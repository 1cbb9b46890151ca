"""A record's text, read as one hand."""
