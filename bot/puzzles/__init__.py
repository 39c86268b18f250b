"""The puzzles: days, tries, streaks and Another. Knows nothing of Discord or of English."""
