"""What crosses the wire or lies in a file: JSON requests and answers, and PHH."""
