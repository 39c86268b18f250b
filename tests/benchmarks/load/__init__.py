"""The real bot under load on the loopback Discord: `python -m tests.benchmarks.load`."""
