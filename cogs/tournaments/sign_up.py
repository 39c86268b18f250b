"""What is said of a tournament's start, its check-in and its weekly series."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton, format_time
from discord import ButtonStyle

from bot.messages.controls import Button
from bot.text import time_zones
from bot.text.language import Language
from bot.tournaments import schedule
from bot.tournaments.model import Tournament, Weekly

CHECK_IN_ACTION = "checkin"


def check_in_button(say: Language, numbers: Sequence[int]) -> Button:
    return Button(
        say("schedule-check-in-button"), CHECK_IN_ACTION, numbers, "✋", ButtonStyle.primary
    )


def start_details(tournament: Tournament) -> dict[str, str]:
    """Discord shows each on the reader's own clock."""
    at = int(tournament.starts_at or 0)
    return {"time": f"<t:{at}:F>", "wait": f"<t:{at}:R>"}


def start_lines(tournament: Tournament, say: Language) -> list[str]:
    if not tournament.starts_at:
        return [say("tournament-starts-by-hand")]
    lines = [say("tournament-starts-at", **start_details(tournament))]
    if tournament.weekly:
        lines.append(f"🔁 {say('schedule-weekly', **usual_time(tournament.weekly, say))}")
    if schedule.is_checking_in(tournament):
        lines.append(f"✋ {say('schedule-check-in-open')}")
    elif tournament.check_in:
        lines.append(say("schedule-check-in-ahead", time=_check_in_time(tournament)))
    return lines


def series_lines(tournament: Tournament, say: Language) -> list[str]:
    """For one that is over."""
    if schedule.has_lapsed(tournament):
        return [say("schedule-weekly-lapsed", count=schedule.MOST_UNATTENDED)]
    if tournament.weekly and schedule.goes_on(tournament):
        return [f"🔁 {say('schedule-weekly-goes-on', **usual_time(tournament.weekly, say))}"]
    return []


def own_check_in(tournament: Tournament, user_id: int | None, say: Language) -> str | None:
    """What an entrant has to do before the start, if there is a check-in."""
    if any(each.user_id == user_id for each in schedule.missing(tournament)):
        return say("schedule-own-check-in", wait=start_details(tournament)["wait"])
    if schedule.is_checking_in(tournament):
        return say("schedule-checked-in", wait=start_details(tournament)["wait"])
    if tournament.check_in and not tournament.round:
        opens = (tournament.starts_at or 0) - schedule.CHECK_IN_SECONDS
        return say("schedule-joined", time=f"<t:{opens:.0f}:F>")
    return None


def usual_time(weekly: Weekly, say: Language) -> dict[str, str]:
    return {
        "day": format_date(weekly.local, "cccc", say.locale),
        "hour": format_time(weekly.local.time(), "short", locale=say.locale),
        "zone": time_zones.name_of(ZoneInfo(weekly.zone), say.locale),
    }


def on_its_clock(start: datetime, say: Language, *, with_offset: bool) -> str:
    """For a button, which cannot hold one of Discord's timestamps."""
    zone, day = start.tzinfo, format_skeleton("MMMEd", start.date(), locale=say.locale)
    place = time_zones.name_of(zone, say.locale) if isinstance(zone, ZoneInfo) else ""
    if with_offset or not place:
        place = f"{place} UTC{start.isoformat()[-6:]}".strip()
    hour = format_time(start.time(), "short", locale=say.locale)
    return say("schedule-choice", day=day, hour=hour, zone=place)


def _check_in_time(tournament: Tournament) -> str:
    return f"<t:{(tournament.starts_at or 0) - schedule.CHECK_IN_SECONDS:.0f}:t>"
