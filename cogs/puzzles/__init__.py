"""The screens of `/daily`, and the daily post."""
