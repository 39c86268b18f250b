"""What every cog builds and sends its messages with."""
