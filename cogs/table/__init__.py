"""The commands and taps that every game's table has."""
