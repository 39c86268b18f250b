"""What Discord does with an external scheduled event. Both imitations of it follow these."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

SCHEDULED, ACTIVE, COMPLETED, CANCELED = 1, 2, 3, 4
MOST_EVENTS = 100
_STEPS = {(SCHEDULED, ACTIVE), (SCHEDULED, CANCELED), (ACTIVE, COMPLETED)}
_START, _END = "scheduled_start_time", "scheduled_end_time"

Json = Mapping[str, Any]
Refusal = tuple[int, str]


def status_at(event: Json, now: float) -> int:
    """It begins and ends by itself."""
    status = int(event["status"])
    if status == SCHEDULED and _at(event[_START]) <= now:
        status = ACTIVE
    return COMPLETED if status == ACTIVE and _at(event[_END]) <= now else status


def refusal_to_create(body: Json, listed: int, now: float) -> Refusal | None:
    if listed >= MOST_EVENTS:
        return 30038, "Maximum number of uncompleted guild scheduled events reached"
    if not (body.get(_END) and (body.get("entity_metadata") or {}).get("location")):
        return 50035, "An external event needs a location and an end"
    return refusal_to_edit({"status": SCHEDULED, **body}, body, now)


def refusal_to_edit(event: Json, changes: Json, now: float) -> Refusal | None:
    was, after = event["status"], {**event, **changes}
    if was in (COMPLETED, CANCELED):
        return 180000, "Cannot update a finished event"
    if after["status"] != was and (was, after["status"]) not in _STEPS:
        return 50035, "Invalid status transition"
    if _START in changes and was != SCHEDULED:
        return 50035, "Cannot change the start of an event that has begun"
    if any(_at(changes[key]) <= now for key in (_START, _END) if key in changes):
        return 50035, "Cannot schedule an event in the past"
    if _at(after[_END]) <= _at(after[_START]):
        return 50035, "Cannot end an event before it begins"
    location = after["entity_metadata"]["location"]
    if not (1 <= len(after["name"]) <= 100 and len(location) <= 100):
        return 50035, "A name or a location has at most 100 characters"
    return None


def _at(written: str) -> float:
    return datetime.fromisoformat(written).timestamp()
