"""Benchmarks and load tests. Run `python -m bench`."""
