"""Cards, and how strong they are."""
