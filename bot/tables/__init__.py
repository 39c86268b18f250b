"""Games with seats and a clock. Nothing here knows of Discord's messages, or of any language."""
