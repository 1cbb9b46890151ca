"""Whose hand is best each way. Suits never decide that."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import findings as found
from ..cards.best_five import Reading, read_hand
from ..cards.card import Card, Cards
from ..faults import Cause, Fault, RefusalError
from ..rulebooks import Rules
from ..table import table_faults


class Holding(NamedTuple):
    seat: int
    cards: Cards


class Best(NamedTuple):
    seats: tuple[int, ...]  # none where nobody has such a hand
    strength: int


class BestHands(NamedTuple):
    hands: tuple[Reading, ...]
    high_winners: tuple[int, ...]
    low_winners: tuple[int, ...]
    findings: tuple[found.Finding, ...]


def best_hands(
    holdings: Sequence[Holding], rules: Rules, community: Card | None = None
) -> BestHands:
    """Read hands of five to seven cards, counting any community card."""
    shared = (community,) if community else ()
    faults = table_faults(holdings, "cards", community, least=1)
    for index, (seat, cards) in enumerate(holdings):
        count = len(cards) + len(shared)
        if not 5 <= count <= 7 or not all(cards):
            cause = Cause.UNREADABLE_COUNT if all(cards) else Cause.UNSEEN_CARD
            faults.append(Fault(cause, ("seats", index, "cards"), seat=seat, count=count))
    if faults:
        raise RefusalError(*faults)

    hands = tuple([read_hand(seat, cards + shared, rules) for seat, cards in sorted(holdings)])
    high, low = best_each_way(hands)
    findings: list[found.Finding] = [found.CommunityPlays(card) for card in shared]
    if high.seats:
        findings.append(found.BestHand(high.seats, "high", high.strength, None, "hand.high"))
    if low.seats:
        findings.append(found.BestHand(low.seats, "low", low.strength, None, "hand.low"))
    elif rules.game.plays_low:
        findings.append(found.NobodyLow())
    return BestHands(hands, high.seats, low.seats, tuple(findings))


def best_each_way(hands: Iterable[Reading]) -> tuple[Best, Best]:
    """The best highs and the best lows among these hands."""
    highs: tuple[int, ...] = ()
    lows: tuple[int, ...] = ()
    best_high = best_low = 0
    for seat, _, high, low in hands:
        if high and high.strength >= best_high:
            highs = (*highs, seat) if high.strength == best_high else (seat,)
            best_high = high.strength
        if low and (not lows or low.strength <= best_low):
            lows = (*lows, seat) if low.strength == best_low else (seat,)
            best_low = low.strength
    return Best(highs, best_high), Best(lows, best_low)
