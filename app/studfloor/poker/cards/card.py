"""The 52 cards, and the card that nobody saw."""

from collections.abc import Iterable

ACE = 14
RANK_LETTERS = "?A23456789TJQKA"  # indexed by rank; a low ace is 1
SUIT_LETTERS = "cdhs"


class Card(int):
    """Cards compare by rank, ace high, then by suit: clubs, diamonds, hearts, spades."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    def __repr__(self) -> str:
        return CARD_TEXT[self]


Cards = tuple[Card, ...]

UNSEEN = Card(0)  # the only false card, so `all(cards)` asks whether a hand was seen
DECK: Cards = tuple(Card(rank * 4 + suit) for rank in range(2, ACE + 1) for suit in range(4))

CARD_TEXT = {card: RANK_LETTERS[card.rank] + SUIT_LETTERS[card.suit] for card in DECK}
CARD_TEXT[UNSEEN] = "??"


def ace_low(card: Card) -> int:
    """A sort key by rank and suit that puts the aces below the twos."""
    return card - 52 if card >= ACE * 4 else card


def by_suit(cards: Iterable[Card], *, highest: bool, low_ace: bool) -> list[int]:
    """A claim in a tie broken by suit. The greater claim wins; a shared card cancels out."""
    values = map(ace_low, cards) if low_ace else cards
    return sorted(values if highest else [-value for value in values], reverse=True)
