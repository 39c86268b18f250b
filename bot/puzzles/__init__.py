"""The daily puzzles: days, tries and streaks. Knows nothing of Discord or of English."""
