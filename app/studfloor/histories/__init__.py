"""A record's text, read as one `History`. `readers.py` lists the formats."""
