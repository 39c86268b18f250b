"""What players meet in Discord: commands, controls and messages."""
