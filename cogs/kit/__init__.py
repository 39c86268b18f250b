"""What every cog builds its messages with."""
