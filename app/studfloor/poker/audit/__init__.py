"""Whether a hand was played and pushed rightly, and who owes whom."""
