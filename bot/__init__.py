"""Fourfold: everything but the slash commands and controls, which are in `cogs`."""

__version__ = "0.2.0"
