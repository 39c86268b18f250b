"""Lobbies, seats, turns and clocks: everything about a sitting but Discord."""
