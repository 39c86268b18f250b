"""The computer players, hints and reviews."""
