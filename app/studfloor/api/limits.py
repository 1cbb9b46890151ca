"""How much one call may send. The client reads this too, so it imports nothing."""

MOST_REQUEST_BYTES = 64 * 1024
MOST_BATCH_BYTES = 4 * 1024 * 1024
MOST_IN_BATCH = 1000
