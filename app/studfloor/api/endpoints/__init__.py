"""Every question that the service answers. Routes and OpenAPI are both made from these rows."""

from typing import Any

from ..asking.endpoint import Endpoint
from ..asking.ruling import Ruling
from . import (
    audit,
    best_hands,
    bet_limit,
    bring_in,
    first_actor,
    hand,
    irregularities,
    irregularity,
    last_card,
    profiles,
    rulebooks,
    showdown,
)

ENDPOINTS: dict[str, Endpoint[Any, Ruling]] = {
    "bring-in": bring_in.ENDPOINT,
    "first-actor": first_actor.ENDPOINT,
    "bet-limit": bet_limit.ENDPOINT,
    "best-hands": best_hands.ENDPOINT,
    "showdown": showdown.ENDPOINT,
    "hand": hand.ENDPOINT,
    "audit": audit.ENDPOINT,
    "last-card": last_card.ENDPOINT,
    "irregularity": irregularity.ENDPOINT,
}

CATALOGUES = {
    "rulebooks": rulebooks.CATALOGUE,
    "irregularities": irregularities.CATALOGUE,
    "profiles": profiles.CATALOGUE,
}
