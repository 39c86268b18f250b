"""A tournament in Discord: its card, its pages of scores, and its tables' threads."""
