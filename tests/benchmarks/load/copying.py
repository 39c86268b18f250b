"""Turns one server's stored games into a million, in SQL, keeping the shape of every table."""

NEXT_GUILD = 1 << 22


def multiply(stage, repeats):
    """Gives every server the first one's players, and its games `repeats` times over."""
    servers = len(stage.discord.guilds)
    with stage.connect() as connection:
        connection.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; BEGIN")
        games, players, results = (
            connection.execute(f"SELECT max(id) FROM {name}").fetchone()[0]
            for name in ("games", "players", "results")
        )
        # Copy n goes to server n % servers, so that the servers' games are mixed as in life.
        guild = f"guild_id + n % {servers} * {NEXT_GUILD}"
        player = f"player_id + n % {servers} * {players}"
        game = f"game_id + n * {games}"
        _copy(connection, "servers", servers, guild_id=guild)
        _copy(connection, "players", servers, id=f"id + n * {players}", guild_id=guild)
        _copy(connection, "standings", servers, player_id=player)
        _copy(
            connection, "rivalries", servers, player_id=player, rival_id=f"rival_id + n * {players}"
        )
        copies, channel = servers * repeats, f"channel_id + n % {servers}"
        _copy(
            connection, "games", copies, id=f"id + n * {games}", guild_id=guild, channel_id=channel
        )
        _copy(connection, "seats", copies, game_id=game)
        _copy(
            connection, "results", copies, id=f"id + n * {results}", game_id=game, player_id=player
        )
        for name, sums in (
            ("standings", ("played", "won", "shared", "drawn")),
            ("rivalries", ("ahead", "behind", "level")),
        ):
            connection.execute(
                f"UPDATE {name} SET {', '.join(f'{s} = {s} * {repeats}' for s in sums)}"
            )
        connection.commit()


def add_players(stage, factor):
    """Makes the first server's standings that many times as long."""
    guild_id = stage.discord.guilds[0].id
    with stage.connect() as connection:
        (last,) = connection.execute("SELECT max(id) FROM players").fetchone()
        theirs = f"IN (SELECT id FROM players WHERE guild_id = {guild_id})"
        _copy(
            connection,
            "standings",
            factor,
            f"player_id {theirs}",
            player_id=f"player_id + n * {last}",
        )
        _copy(
            connection,
            "players",
            factor,
            f"id {theirs}",
            id=f"id + n * {last}",
            user_id=f"id + n * {last}",
        )


def _copy(connection, table, copies, where="1", **changed):
    """Adds copies 1 to `copies` - 1 of the rows. `changed` gives columns as SQL in `n`."""
    names = [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]
    connection.execute(
        f"""WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n + 1 < ?)
            INSERT INTO {table} SELECT {", ".join(changed.get(name, name) for name in names)}
            FROM copy CROSS JOIN {table} WHERE {where}""",
        (copies,),
    )
