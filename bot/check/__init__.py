"""`fourfold check`: what only a host, with a real token, can find out."""
