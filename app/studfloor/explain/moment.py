"""When a hand was played."""

from datetime import date, datetime


def moment(played_at: str) -> date:
    """Of ISO 8601 in either case. It is a `datetime` unless only the day is given."""
    played = datetime.fromisoformat(played_at.upper())
    return played if len(played_at) > len("2027-01-02") else played.date()
