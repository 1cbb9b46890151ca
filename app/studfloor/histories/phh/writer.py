"""Writing a hand in the Poker Hand History format."""

from collections.abc import Iterator, Mapping

import tomli_w

from ...poker import Action, Hand, Move, Rules, Standing
from ...poker.betting.actions import INCREASES
from ...poker.cards.card import UNSEEN, Cards
from ...poker.rulebooks import house_options
from ...poker.table import SEVENTH, THIRD, dealing_order
from ..amounts import PhhError

_CODES = {Move.BRING_IN: "pb", Move.CHECK: "cc", Move.CALL: "cc", Move.FOLD: "f"}


def write_phh(hand: Hand, standing: Standing, rules: Rules, names: Mapping[int, str]) -> str:
    """The hand as far as it has gone, in the request's own units."""
    if not rules.game.phh_variant:
        raise PhhError(f"PHH has no variant for {rules.game.name}.")
    by_seat = {seat.seat: seat for seat in hand.seats}
    order = dealing_order(by_seat, hand.button)
    antes = [hand.ante_of(by_seat[seat]) for seat in order]
    fields: dict[str, object] = {
        "variant": rules.game.phh_variant,
        "ante_trimming_status": len(set(antes)) == 1,
        "antes": antes[::-1] if len(antes) == 2 else antes,  # the format reverses them heads-up
        "bring_in": hand.stakes.bring_in,
        "small_bet": hand.stakes.small_bet,
        "big_bet": hand.stakes.big_bet,
        "starting_stacks": [by_seat[seat].starting_stack for seat in order],
        "actions": list(_lines(hand, standing, {seat: by_seat[seat].cards for seat in order})),
        "seats": order,
    }
    if names:
        fields["players"] = [names.get(seat, "") for seat in order]
    if standing.settlement:
        stacks = {seat.seat: seat.stack for seat in standing.seats}
        fields["finishing_stacks"] = [stacks[seat] for seat in order]
    house = [f"{option}={getattr(rules, option)}" for option in house_options(rules)]
    fields["_played_under"] = ", ".join([rules.rulebook, *house, f"chip={hand.chip}"])
    return tomli_w.dumps(fields)


def _lines(hand: Hand, standing: Standing, cards: Mapping[int, Cards]) -> Iterator[str]:
    labels = {seat: f"p{player}" for player, seat in enumerate(cards, 1)}
    live = list(cards)
    played = _without_option(standing.played)
    last_dealt = standing.street - (standing.status == "dealing")
    for street in range(THIRD, last_dealt + 1):
        if street == SEVENTH and hand.community:
            yield f"d db {hand.community!r}"
        else:
            for seat in live:
                dealt = cards[seat][0 if street == THIRD else street - 1 : street]
                yield f"d dh {labels[seat]} {_text(dealt or (UNSEEN,))}"
        for action in played:
            if action.street == street:
                code = f"cbr {action.to}" if action.move in INCREASES else _CODES[action.move]
                yield f"{labels[action.seat]} {code}"
                if action.move is Move.FOLD:
                    live.remove(action.seat)
    mucked = [action.seat for action in played if action.move is Move.MUCK]
    if standing.settlement and len(live) > 1:
        # PokerKit pays nobody unless a hand is shown, even when all the others muck.
        for seat in standing.show_order or live:
            if seat not in mucked and all(cards[seat]):
                yield f"{labels[seat]} sm {_text(cards[seat]) or '-'}"
    for seat in mucked:
        yield f"{labels[seat]} sm"


def _without_option(played: tuple[Action, ...]) -> tuple[Action, ...]:
    """In PHH a called bring-in ends the round, so checking the option is left out."""
    opener = None
    for index, action in enumerate(played):
        if action.street == THIRD and action.seat == opener:
            if action.move is not Move.CHECK:
                raise PhhError("PHH cannot record a bring-in's option to complete or fold.")
            return played[:index] + played[index + 1 :]
        if action.move in INCREASES:
            break
        if action.move is Move.BRING_IN:
            opener = action.seat
    return played


def _text(cards: Cards) -> str:
    return "".join(map(repr, cards))
