"""What someone whom `/play` has seated sees in private."""

from bot.games.registry import GAMES
from bot.messages.controls import Button, Control
from bot.messages.posts import Post, small
from bot.messages.replies import Reply
from bot.tables.model import CountsAs, Phase, Table
from cogs.common.button_names import as_on_the_table
from cogs.common.seat_names import names
from cogs.common.services import Services
from cogs.play.matchmaker import takes_days
from cogs.table.open_seats import link_to_table
from cogs.table.screens.lobby import terms
from cogs.table.waiting_elsewhere import waiting_elsewhere


async def seated_post(table: Table, reply: Reply, services: Services, *, below: bool) -> Post:
    """`below` says that it comes just under the lobby, which then need not be described."""
    say, here = reply.say, (table.ref,)
    lines, ways = [], list[Control]()
    if not below:
        title, channel = say(f"{table.game}-title"), f"<#{table.place.channel_id}>"
        facts = [say.all_of(names(table, say)), say(f"pace-{table.pace}")]
        if table.counts_as is CountsAs.RATED:
            facts.append(say("play-rated"))
        lines += [
            f"🪑 {say('play-seated', title=title, channel=channel)}",
            small(" · ".join(facts)),
            *terms(table, say),
        ]
        ways.append(link_to_table(table, reply, services))
    if table.phase is not Phase.LOBBY:
        return Post("\n".join((*lines, say("play-begun"))), rows=[ways])
    if not below:
        ways.append(Button(say("play-leave-button"), "unplay", here))
    if takes_days(table.pace):
        ways.append(Button(say("play-live-button"), "playlive", here))
    if (short := GAMES[table.game].min_seats - len(table.seats) + len(table.invited)) <= 0:
        lines.append(as_on_the_table(say("play-can-begin"), table, say))
        return Post("\n".join(lines), rows=[ways])
    pinged = any(seat.user_id == reply.user_id and seat.ready_call for seat in table.seats)
    lines.append(say("play-waiting-pinged" if pinged else "play-waiting", count=short))
    if other := await waiting_elsewhere(table, reply, services):
        lines.append(other.text)
    lines.append(say("play-meanwhile"))
    pastimes = [
        Button(say("play-puzzle-button"), "daily", emoji="🧩"),
        Button(say("play-computer-button"), "meanwhile", (list(GAMES).index(table.game),), "🤖"),
    ]
    return Post("\n".join(lines), rows=[*(other.rows if other else ()), pastimes, ways])
