"""The subcommands of `fourfold`."""
