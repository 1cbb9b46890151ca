"""Counting the deck: how seventh street must be dealt, and whether it was."""

from collections.abc import Iterable
from typing import NamedTuple

from ..cards.card import DECK
from ..faults import Cause, Fault, RefusalError
from ..findings import Finding
from ..procedures.short_deck import DEALABLE, LastCard, deal_from
from ..table import MOST_PLAYERS, SEVENTH, SIXTH
from .dealer import Dealer
from .findings import CommunityUnrecorded, WrongLastCard
from .player import Player

_MOST_SET_ASIDE = MOST_PLAYERS + 1  # a street that was dealt too soon, and its burn


class _Count(NamedTuple):
    dealt: int  # before seventh street
    due: int  # a last card


def last_card_due(dealer: Dealer, *, as_counted: bool = True) -> LastCard:
    """Before seventh street is dealt. `as_counted`, the dealer's own count of the stub holds."""
    count = _count([_to_be_dealt(dealer, player) for player in dealer.players.values()])
    if as_counted and dealer.hand.stub is not None:
        return deal_from(_checked_stub(dealer, dealer.hand.stub), count.due, dealer.rules)
    return deal_from(DEALABLE - count.dealt, count.due, dealer.rules)


def check_last_card(dealer: Dealer, cards_matter: bool) -> Finding | None:
    """Once seventh street is dealt. A card that a seat may or may not have got accuses nobody.

    Unless `cards_matter`, last cards that nobody saw may stand for a community card.
    """
    hand, players = dealer.hand, dealer.players.values()
    if len(players) < MOST_PLAYERS and not hand.community and hand.stub is None:
        return None  # seven hands of seven, and the burns, are the deck
    if hand.community:
        count = _count([player.last_street or SEVENTH for player in players])
    else:
        count = _count([_fewest(dealer, player) for player in players])
        if (cards := count.dealt + count.due) > len(DECK):
            if cards_matter or any(any(player.cards[SIXTH:]) for player in players):
                raise RefusalError(Fault(Cause.DECK_COUNT, ("seats",), count=cards, live=count.due))
            return CommunityUnrecorded(cards)
    stub = DEALABLE - count.dealt
    if hand.stub is not None and not (hand.stub_is_claimed and stub - hand.stub > _MOST_SET_ASIDE):
        stub = _checked_stub(dealer, hand.stub)
    due = deal_from(stub, count.due, dealer.rules)
    return None if due.community == bool(hand.community) else WrongLastCard(due)


def _checked_stub(dealer: Dealer, stub: int) -> int:
    dealt = _count([_fewest(dealer, player) for player in dealer.players.values()]).dealt
    if stub > (most := DEALABLE - dealt):
        facts = {"count": stub, "dealt": dealt, "most": most}
        raise RefusalError(Fault(Cause.STUB_MISCOUNTED, ("stub",), **facts))
    return stub


def _count(cards: Iterable[int]) -> _Count:
    dealt = due = 0
    for count in cards:
        dealt += min(count, SIXTH)
        due += count >= SEVENTH
    return _Count(dealt, due)


def _to_be_dealt(dealer: Dealer, player: Player) -> int:
    """The seat's cards once seventh street is dealt by the book, which counts only live hands."""
    if player.seat in dealer.mucked or dealer.hand.is_ruled_dead(player.seat):
        return min(len(player.cards), player.last_street or SIXTH, SIXTH)
    return player.last_street or (SIXTH if player.folded else SEVENTH)


def _fewest(dealer: Dealer, player: Player) -> int:
    """A site deals nothing to a seat that folded with no bet, and a dead hand may lack a card."""
    if player.seat in dealer.mucked or dealer.hand.is_ruled_dead(player.seat):
        return min(len(player.cards), player.left_on or SEVENTH)
    if player.ruled_live:
        return min(player.left_on or SEVENTH, max(len(player.cards), SIXTH))
    return player.left_on or SEVENTH
