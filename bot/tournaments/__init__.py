"""Rounds of tables, with seating and scores. Knows nothing of Discord or of English."""
