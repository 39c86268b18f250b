"""BeFOUR You Know: four in a row, with secret colors."""
