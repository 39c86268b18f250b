"""`fourfold demo`: the real bot in a simulated server. Needs the `demo` extra."""
