"""Fourfold: everything but the slash commands and controls, which are in `cogs`."""
