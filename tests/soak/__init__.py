"""Many games through kills, outages and bad clicks. Run it with `python -m tests.soak`."""
