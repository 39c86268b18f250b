"""Rows for any table, whatever columns later migrations have given it."""


def insert(connection, table, **given):
    """A row with 1 in whichever other columns need a value."""
    columns = connection.execute(f"PRAGMA table_info({table})").fetchall()
    row = {c["name"]: 1 for c in columns if (c["notnull"] or c["pk"]) and c["dflt_value"] is None}
    row |= {c["name"]: given[c["name"]] for c in columns if c["name"] in given}
    connection.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
