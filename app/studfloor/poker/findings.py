"""What a ruling found: a rule id and the facts. `studfloor.explain` puts each kind into words."""

from typing import Protocol

Seats = tuple[int, ...]


class Finding(Protocol):
    """Each subject keeps its kinds in its own `findings.py`."""

    @property
    def rule(self) -> str: ...
