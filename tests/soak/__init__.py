"""Many games through kills, bad clicks and failing requests. Run it with `python -m tests.soak`."""
