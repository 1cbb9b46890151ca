"""From a hand's ledger to its `History`."""

from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from ...explain import Display
from ...explain.histories import Assumed, Misstated, Misstatement
from ...poker import (
    UNSEEN,
    Hand,
    HandSeat,
    IllegalActionError,
    Move,
    Recorded,
    RefusalError,
    Stakes,
    Standing,
    replay,
    rules_for,
)
from ...poker.showdown.rake import main_pot_first
from ...poker.table import SIXTH, THIRD
from ..history import History, check_size, seat_names
from .ledger import Ledger, Player

_MOST_LISTED = 50


class Header(NamedTuple):
    game: str
    display: Display
    reference: Mapping[str, str]
    small_bet: int
    big_bet: int
    ante: int | None = None


def close(ledger: Ledger, header: Header) -> History:
    site = ledger.site
    players = [player for player in ledger.players.values() if player.plays]
    check_size(len(players), len(ledger.actions))
    for player in players:
        if ledger.community and player.cards[SIXTH:] == [ledger.community]:
            player.cards.pop()  # it was written as dealt to each
        if not player.out:
            player.cards += [UNSEEN] * (ledger.cards_due(player) - len(player.cards))
    _let_cards_speak(ledger)
    ante = _table_ante(ledger, players) if header.ante is None else header.ante
    seats = []
    for player in players:
        as_due = player.ante == min(ante, player.stack)
        own_ante = None if as_due else player.ante
        seats.append(HandSeat(player.seat, tuple(player.cards), player.stack, own_ante))
        if not as_due:
            wrong = Misstatement(player.joined_at, Misstated.ANTE, player.seat, player.ante, ante)
            ledger.misstatements.append(wrong)
    bring_in = min(_bring_in(ledger), header.small_bet)
    hand = Hand(
        Stakes(header.small_bet, header.big_bet, bring_in, ante),
        seats,
        ledger.actions,
        rake=ledger.rake,
        community=ledger.community,
    )
    if ledger.misstatements:
        _doubt_an_uncalled_bring_in(hand, header.game, ledger)
    if ledger.rake and ledger.has_all_in():
        hand = _raked_by_pot(hand, header.game, ledger)
    return History(
        header.game,
        hand,
        Recorded({p.seat: p.stack - p.put_in + p.returned + p.won for p in players}),
        seat_names({player.seat: player.name for player in ledger.players.values()}),
        header.display,
        header.reference,
        site.name,
        site.all_rules(header.game),
        lines=tuple(ledger.lines),
        payouts=ledger.payouts,
        total_line=ledger.total_line,
        misstatements=tuple(sorted(ledger.misstatements, key=attrgetter("line"))[:_MOST_LISTED]),
        assumed=(Assumed.BRING_IN,) if ledger.actions and not ledger.brought_in else (),
    )


def _bring_in(ledger: Ledger) -> int:
    """No header gives it. It is what was posted, unless that was short or the others outvote it."""
    if not ledger.brought_in:
        return 1
    line, seat, posted, all_in, taken_as = ledger.brought_in
    if all_in:
        return max([posted, *taken_as])
    if taken_as and posted not in taken_as:
        ledger.misstatements.append(
            Misstatement(line, Misstated.BRING_IN, seat, posted, taken_as[0])
        )
    return max(1, _commonest([posted, *taken_as]))


def _doubt_an_uncalled_bring_in(hand: Hand, game: str, ledger: Ledger) -> None:
    """Only the total can show its size, and only where no other line explains a wrong total."""
    brought_in, (total, *others) = ledger.brought_in, ledger.misstatements
    if not brought_in or brought_in.taken_as or others or total.message is not Misstated.TOTAL:
        return
    real = brought_in.posted + total.stated - total.real
    paid_out = ledger.rake + sum([player.won for player in ledger.players.values()])
    total_is_paid = paid_out == total.stated + ledger.rake * ledger.site.total_after_rake
    standing = _followed(hand, game, ledger)
    if not (standing and total_is_paid and 0 < real <= (hand.stakes.small_bet or 0)):
        return
    line, seat, posted, *_ = brought_in
    as_a_full_bet = posted == hand.stakes.small_bet  # then it puts others' wagers out too
    faulty = [fault.action for fault in standing.faults]
    if all(a.street == THIRD and (as_a_full_bet or a.seat == seat) for a in faulty):
        ledger.misstatements.append(
            Misstatement(line, Misstated.UNCALLED_BRING_IN, seat, posted, real)
        )


def _table_ante(ledger: Ledger, players: list[Player]) -> int:
    """Where two antes differ, the one that makes the stated total is the table's."""
    in_full = [player.ante for player in players if player.ante < player.stack]
    for wrong in ledger.misstatements:
        if wrong.message is Misstated.TOTAL and len(in_full) == 2:
            return max(in_full) if wrong.stated > wrong.real else min(in_full)
    return _commonest(in_full) if in_full else max([player.ante for player in players])


def _commonest(amounts: list[int]) -> int:
    return max(amounts, key=amounts.count)


def _let_cards_speak(ledger: Ledger) -> None:
    """A site mucks only hands that it finds beaten, so one whose cards are given still plays.

    A muck before that of an unseen hand stays, since the unseen hand may have won a side pot.
    """
    actions = ledger.actions
    while actions and actions[-1].move is Move.MUCK and all(ledger.players[actions[-1].seat].cards):
        del actions[-1], ledger.lines[-1]


def _followed(hand: Hand, game: str, ledger: Ledger) -> Standing | None:
    try:
        return replay(hand, rules_for(game, **ledger.site.rules), as_it_happened=True)
    except (RefusalError, IllegalActionError):
        return None  # its audit will say why


def _raked_by_pot(hand: Hand, game: str, ledger: Ledger) -> Hand:
    standing = _followed(hand, game, ledger)
    pots = standing.pots if standing else ()
    if len(pots) < 2:
        return hand
    if ledger.site.pots_after_rake and len(pots) == len(ledger.stated_pots):
        rakes = tuple(
            [pot.amount - left for pot, left in zip(pots, ledger.stated_pots, strict=True)]
        )
        if min(rakes) >= 0 and sum(rakes) == ledger.rake:
            return hand._replace(rake=rakes)
    return hand._replace(rake=main_pot_first(pots, ledger.rake))
