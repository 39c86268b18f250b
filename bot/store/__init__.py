"""All SQL. Nothing here knows the rules of a game, or Discord."""
