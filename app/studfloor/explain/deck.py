"""The dealer's steps: how a street is dealt, and what to do when the deck may run out."""

from itertools import groupby
from operator import attrgetter

from ..poker.betting.deal import Deal
from ..poker.betting.findings import CommunityUnrecorded, WrongLastCard
from ..poker.procedures.short_deck import BURNS, KEPT, LastCard, Procedure
from ..poker.table import THIRD
from .sentences import OnPolicy, words_for
from .voice import Voice, counted

_RESHUFFLE = "Scramble the stub with the three burn cards, leaving out every folded hand, and cut."
_MIX = (
    "Mix {what} with the burn cards and any cards set aside, leaving out every folded hand. "
    "Scramble and cut."
)
_DEAL = "Deal each live player a last card, face down."
_COMMUNITY = "Turn one card face up in the middle. It is every live player's seventh card."

_SUMMARIES: dict[Procedure, str] = {
    "deal": "Deal seventh street as usual.",
    "reshuffle_and_deal": "Reshuffle the stub with the burns, and deal each player a last card.",
    "community": "Turn one community card for everyone.",
    "reshuffle_and_community": "Reshuffle the stub with the burns, and turn one community card.",
}


def last_card_summary(ruling: LastCard) -> str:
    if _from_the_stub(ruling):
        return "Deal the stub down to its last card, then mix that with the burns and deal on."
    return _SUMMARIES[ruling.procedure]


def last_card_steps(ruling: LastCard) -> list[str]:
    burn = "Burn a card." if ruling.burn else "Do not burn: every card is needed."
    if first := _from_the_stub(ruling):
        rest = ruling.live - first
        return [
            f"Burn a card, and deal the stub down to its last card: {counted(first, 'player')} "
            f"{'gets' if first == 1 else 'get'} a card, face down.",
            _MIX.format(what="that last card"),
            burn,
            f"Deal a card face down to the {'player' if rest == 1 else f'{rest} players'} still "
            "without one. The last card may be used.",
        ]
    steps = [burn, _COMMUNITY if ruling.community else _DEAL]
    if not ruling.procedure.startswith("reshuffle"):
        return steps
    return [_MIX.format(what="the stub") if ruling.every_card else _RESHUFFLE, *steps]


def _from_the_stub(ruling: LastCard) -> int:
    """How many players get their card before the reshuffle."""
    dealt_down = ruling.every_card and ruling.procedure == "reshuffle_and_deal"
    return max(0, ruling.stub - KEPT) if dealt_down else 0


@words_for(LastCard)
def short_deck(f: LastCard, v: Voice) -> str:
    stub = f"The stub has {counted(f.stub, 'card')} for {f.live} players"
    if f.procedure == "deal":
        return f"{stub}, enough to burn, deal and keep the last card."
    with_burns = f"{stub}. With the burns there are {f.stub + BURNS}"
    if f.procedure == "reshuffle_and_deal":
        text = f"{with_burns}, so each player gets a card."
        return OnPolicy(f"{text} By policy, none need be spare.") if f.policy else text
    if f.every_card:
        return f"{with_burns}, still too few, so all share one community card."
    return (
        f"{with_burns}, but two must stay: one to burn, and the last card of the deck. That "
        f"leaves {f.stub + BURNS - KEPT}, so all share one community card."
    )


@words_for(WrongLastCard)
def wrong_last_card(f: WrongLastCard, v: Voice) -> str:
    if f.due.community:
        wrong = "Each player was dealt a last card where a community card was due."
    else:
        wrong = "A community card was turned where each player was due a last card."
    why = short_deck(f.due, v)
    return type(why)(f"{wrong} {why} The cards play as they were dealt.")


@words_for(CommunityUnrecorded)
def community_unrecorded(f: CommunityUnrecorded, v: Voice) -> str:
    return (
        f"A last card for each player would make {f.cards} cards, so there must have been a "
        "community card, which the record lacks. No hand was read, so the payout stands."
    )


@words_for(Deal, lambda f: [*dict.fromkeys([card.seat for card in f.cards if card.seat])])
def deal_order(f: Deal, v: Voice) -> str:
    if f.short_deck:
        return " ".join(last_card_steps(f.short_deck))
    passes = []
    for up, pitches in groupby(f.cards, attrgetter("up")):
        seats = [pitch.seat for pitch in pitches if pitch.seat]
        each = tuple(dict.fromkeys(seats))
        rounds = ", one at a time," if len(seats) > len(each) else ""
        two = (
            "two cards "
            if len(f.cards) == THIRD * len(each) and len(seats) == 2 * len(each)
            else ""
        )
        passes.append(f"{two}face {'up' if up else 'down'}{rounds} to {v.seats(each)}")
    return f"{'Burn a card, and deal' if f.burn else 'Deal'} {', then '.join(passes)}."
