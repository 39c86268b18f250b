"""The table in a channel, as both games share it."""
