"""Color Quartets: ask for colors, collect fours."""
