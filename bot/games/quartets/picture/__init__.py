"""The art, and its alt text."""
