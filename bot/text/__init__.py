"""All that players read: the catalogs, plurals, lists, and the one cleaner of names."""
