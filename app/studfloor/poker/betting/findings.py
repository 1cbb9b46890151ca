"""What is found about the order of action, the state of a round, and a forbidden action."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from ..cards.card import Card
from ..findings import Seats
from ..procedures.short_deck import LastCard
from .actions import Move

# Order of action


@dataclass(slots=True)
class DoorCardLeads:
    seat: int
    card: Card
    by_suit: bool
    forced: bool
    rule: ClassVar[str] = "bring_in.card"


@dataclass(slots=True)
class DoorCardsUnseen:
    seats: Seats
    brought_in: int | None  # the one among them that the record has opening
    rule: ClassVar[str] = "bring_in.unseen"


@dataclass(slots=True)
class BoardsUnseen:
    street: int
    seat: int  # acted first
    rule: ClassVar[str] = "first_actor.unseen"


@dataclass(slots=True)
class BoardLeads:
    seat: int
    strength: int
    acts: bool
    rule: ClassVar[str] = "first_actor.board"


@dataclass(slots=True)
class BoardsTie:
    seats: Seats
    seat: int
    card: Card | None  # the card that decides, where suits do
    button: int | None
    rule: ClassVar[str] = "first_actor.tie"


@dataclass(slots=True)
class CommunityOnBoard:
    card: Card
    rule: ClassVar[str] = "first_actor.community"


@dataclass(slots=True)
class ActionPasses:
    all_in: int
    seat: int
    rule: str


@dataclass(slots=True)
class NobodyActs:
    rule: str


@dataclass(slots=True)
class ShowOrder:
    seats: Seats
    leader: int | None
    aggressor: bool
    side_pots: bool
    rule: ClassVar[str] = "showdown.order"


@dataclass(slots=True)
class HandsTabled:
    seats: Seats
    rule: ClassVar[str] = "showdown.all_in"


@dataclass(slots=True)
class CardsNeeded:
    street: int
    counts: tuple[tuple[int, int], ...]  # seats in dealing order, and how many cards each
    to_show: bool  # the players owe them, not the dealer
    may_muck: bool = False
    rule: ClassVar[str] = "hand.deal"


@dataclass(slots=True)
class FoldedSeatsGetCards:
    seats: Seats
    rule: ClassVar[str] = "bet.fold"


@dataclass(slots=True)
class WrongLastCard:
    due: LastCard  # how seventh street should have been dealt
    rule: ClassVar[str] = "deck.short"


@dataclass(slots=True)
class CommunityUnrecorded:
    cards: int  # that the record would have dealt
    rule: ClassVar[str] = "deck.count"


@dataclass(slots=True)
class PassedOver:
    seat: int
    street: int
    rule: ClassVar[str] = "floor.dead"


@dataclass(slots=True)
class Busted:
    places: tuple[tuple[int, int], ...]  # each place among them from 1, and a seat that took it
    rule: ClassVar[str] = "finish.order"


# Kill pots


@dataclass(slots=True)
class LimitsKilled:
    kill: str
    small_bet: int
    big_bet: int
    rounded: bool  # up to a whole chip
    rule: ClassVar[str] = "kill.limits"


@dataclass(slots=True)
class KillerPosts:
    killer: int
    first: int  # to act
    amount: int
    rule: ClassVar[str] = "kill.post"


@dataclass(slots=True)
class PartialKill:
    posted: int
    small_bet: int
    lone: bool
    rule: ClassVar[str] = "kill.post"


@dataclass(slots=True)
class KillsNext:
    seat: int | None
    sole_winner: int | None
    pot: int
    kill_pot: int
    leg_up: ClassVar[None] = None
    known: ClassVar[bool] = True
    rule: ClassVar[str] = "kill.next"


@dataclass(slots=True)
class LegUp:
    """In a one-way game, the `seat` that kills the next hand, and the one with a leg up."""

    seat: int | None
    leg_up: int | None
    why: Literal[
        "first_win",
        "second_win",
        "small_pot",
        "no_full_bet",
        "not_known",
        "splits",
        "nobody",
        "kills_again",
        "killer_splits",
    ]
    least: int = 0  # the pot or bet that a second win needs
    rule: ClassVar[str] = "kill.leg_up"

    @property
    def known(self) -> bool:
        return self.why != "not_known"


NextKill = KillsNext | LegUp


# How the wager stands


@dataclass(slots=True)
class RaiseCap:
    rule: ClassVar[str] = "bet.cap"


@dataclass(slots=True)
class BringInOwed:
    seat: int
    rule: ClassVar[str] = "bet.bring_in"


@dataclass(slots=True)
class PartialBringIn:
    posted: int
    bring_in: int
    lone: bool
    rule: ClassVar[str] = "bet.bring_in"


@dataclass(slots=True)
class BringInOption:
    seat: int
    granted: bool
    rule: ClassVar[str] = "bet.option"


@dataclass(slots=True)
class AllInForLess:
    seat: int
    to: int
    rule: ClassVar[str] = "bet.stack"


@dataclass(slots=True)
class HeadsUp:
    rule: ClassVar[str] = "bet.cap"


# Why a player may not increase it


@dataclass(slots=True)
class Capped:
    seat: int
    rule: ClassVar[str] = "bet.cap"


@dataclass(slots=True)
class CheckedBefore:
    seat: int
    rule: ClassVar[str] = "bet.check_raise"


@dataclass(slots=True)
class NoRival:
    seat: int
    rule: ClassVar[str] = "bet.no_rival"


@dataclass(slots=True)
class TooFewChips:
    seat: int
    stack: int
    rule: ClassVar[str] = "bet.stack"


@dataclass(slots=True)
class BringInIsTheMost:
    rule: ClassVar[str] = "bet.bring_in"


# Why else an action is forbidden


@dataclass(slots=True)
class OutOfTurn:
    seat: int
    rule: str


@dataclass(slots=True)
class Skipped:
    seats: Seats
    street: int
    rule: ClassVar[str] = "bet.turn"


@dataclass(slots=True)
class WrongStreet:
    claimed: int
    street: int
    rule: ClassVar[str] = "bet.turn"


@dataclass(slots=True)
class WrongAmount:
    due: tuple[int, ...]
    rule: str


@dataclass(slots=True)
class NotOnOffer:
    move: Move
    rule: str


@dataclass(slots=True)
class BettingOver:
    hand_won: bool
    rule: ClassVar[str] = "bet.turn"


@dataclass(slots=True)
class OutOfHand:
    seat: int
    rule: ClassVar[str] = "bet.turn"


@dataclass(slots=True)
class MustTable:
    seat: int
    rule: ClassVar[str] = "showdown.all_in"


@dataclass(slots=True)
class CannotDeclare:
    seat: int
    rule: ClassVar[str] = "floor.all_in"


# What a mistake or the floor left standing


@dataclass(slots=True)
class WagerStood:
    seat: int
    to: int
    too_small: bool  # the books speak of no other kind
    rule: ClassVar[str] = "stood.wager"


@dataclass(slots=True)
class ShortCallStood:
    seat: int
    to: int
    due: int
    rule: ClassVar[str] = "stood.wager"


@dataclass(slots=True)
class ExcessReturned:
    seat: int
    excess: int
    rule: ClassVar[str] = "stood.wager"


@dataclass(slots=True)
class OpenerStood:
    seat: int
    street: int
    rule: ClassVar[str] = "stood.turn"


@dataclass(slots=True)
class TurnStood:
    seat: int
    skipped: Seats
    rule: ClassVar[str] = "stood.turn"


@dataclass(slots=True)
class StaysIn:
    seats: Seats
    street: int
    rule: ClassVar[str] = "stood.turn"


@dataclass(slots=True)
class HandKilled:
    seat: int
    rule: ClassVar[str] = "floor.dead"


@dataclass(slots=True)
class DeclaredAllIn:
    seat: int
    rule: ClassVar[str] = "floor.all_in"
