"""When a hand was played, in PHH's fields and in ISO 8601."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from ...explain.moment import moment

_OFFSET = "_utc_offset"  # PHH names a zone, and has no field for an offset


def read_played_at(fields: Mapping[str, Any]) -> str | None:
    """These fields bear on no ruling, so one that makes no sense is left unread."""
    if "year" not in fields:
        return None
    played: date | None = None
    with suppress(LookupError, OSError, OverflowError, TypeError, ValueError):
        played = day = date(fields["year"], fields["month"], fields["day"])
        played = local = datetime.combine(day, time.fromisoformat(str(fields["time"])))
        if _OFFSET in fields:
            played = datetime.fromisoformat(local.isoformat() + fields[_OFFSET])
        else:
            played = local.replace(tzinfo=ZoneInfo(fields["time_zone"]))
    return played.isoformat() if played else None


def write_played_at(played_at: str) -> dict[str, object]:
    played = moment(played_at)
    fields: dict[str, object] = {"year": played.year, "month": played.month, "day": played.day}
    if not isinstance(played, datetime):
        return fields
    fields["time"] = played.time()
    if played.tzinfo:
        fields[_OFFSET] = played.isoformat().removeprefix(played.replace(tzinfo=None).isoformat())
    return fields
