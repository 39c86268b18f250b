"""Keeps Discord in step with the tables: the table's message, pings, DMs and private panels."""
