"""`/play`, which finds anyone a table."""
