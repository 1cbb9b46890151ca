"""The id that slips and links carry. It stays while its ruling stays, and changes with it.

An id digests a question's founding facts, whose list and order never change, and then its
amendments. An amendment is a named fact that is left out wherever it makes no difference: a newer
field at its default, or a point on which the ruling is no longer what the founding facts once gave.
So a new option moves no id, and a mended ruling moves only its own.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b

import msgspec

from .. import poker
from ..poker.betting.actions import Infraction, Played
from ..poker.rulebooks import house_options
from ..poker.showdown.rake import in_all, main_pot_first

Amendments = Mapping[str, object]

_encode = msgspec.json.Encoder(enc_hook=int).encode  # a card is an int

_FOUNDING_OPTIONS = (
    "low_qualifier",
    "bring_in_card",
    "bring_in_option",
    "board_tie",
    "open_pair_big_bet",
    "max_raises",
    "heads_up_uncapped",
    "odd_chip_cards",
    "odd_chip_low",
    "both_ways_tie",
    "community_leader",
    "short_deck",
)
_FOUNDING_STAKES = ("small_bet", "big_bet", "bring_in", "ante")
_LATER_STAKES = {n: v for n, v in poker.Stakes._field_defaults.items() if n not in _FOUNDING_STAKES}


_USUAL_LATER_STAKES = tuple(_LATER_STAKES.values())


def ruling_id(rules: poker.Rules, *question: object, amendments: Amendments | None = None) -> str:
    """Nothing given may depend on spelling, names, or the order of seats. An empty amendment is
    left out."""
    digested = _rules(rules) + _encode(question)
    if amendments and (given := sorted([item for item in amendments.items() if item[1]])):
        digested += _encode(given)
    return blake2b(digested, digest_size=10).hexdigest()


def street_id(
    rules: poker.Rules,
    *question: object,
    stakes: poker.Stakes | None,
    killer: int | None,
    **more: object,
) -> str:
    """Of a question about how a street opens. A kill matters only to a hand that is killed."""
    later = _later_stakes(stakes) if stakes else {}
    later.pop("kill_pot", None)
    if not killer:
        later.pop("kill", None)
    return ruling_id(rules, *question, amendments={**later, "killer": killer, **more})


def founding_stakes(stakes: poker.Stakes | None) -> list[int] | None:
    return stakes and [getattr(stakes, name) for name in _FOUNDING_STAKES]


def boards(rows: Iterable[poker.Board]) -> list[tuple[object, ...]]:
    return sorted(
        [(board.seat, poker.hold(board.up), board.all_in, board.folded) for board in rows]
    )


def settlement_id(settlement: poker.Settlement, next_killer: int | None = None) -> str:
    showdown = settlement.showdown
    read = {} if showdown.community else {hand.seat: hand.held for hand in settlement.hands}
    seats = [
        (s.seat, read.get(s.seat) or poker.hold(s.cards), s.contributed, s.folded, s.mucked)
        for s in showdown.seats
    ]
    money = [(pot.amount, pot.rake, pot.eligible) for pot in settlement.pots]
    amendments = None
    if showdown.split_unit or showdown.gaps or next_killer:
        amendments = {
            "split_unit": _split_unit(showdown),
            "gaps": showdown.gaps,
            "next_killer": next_killer,
        }
    question = ("showdown", sorted(seats), money, showdown.chip, showdown.community)
    return ruling_id(settlement.rules, *question, amendments=amendments)


def hand_id(hand: poker.Hand, standing: poker.Standing, rules: poker.Rules) -> str:
    amendments = _hand_amendments(hand)
    amendments["faults"] = _faults(standing.faults)
    if settlement := standing.settlement:
        rakes = tuple([pot.rake for pot in settlement.pots])
        # The founding facts hold one rake, which came from the main pot first.
        if settlement.rake != in_all(hand.rake) or (
            settlement.rake and rakes != main_pot_first(standing.pots, settlement.rake)
        ):
            amendments["rakes"] = rakes
    return ruling_id(rules, *_founding_hand(hand, standing.log), amendments=amendments)


def audit_id(
    audit: poker.Audit,
    hand: poker.Hand | None,
    paid: Sequence[poker.SeatAmount] | None,
    recorded: poker.Recorded,
    rules: poker.Rules,
    due_id: str | None = None,
    **more: object,
) -> str:
    """The founding facts give one fault at most, or else a push that was checked."""
    if audit.standing and not audit.faults:
        played = audit.standing.log
    else:
        played = [(a.seat, a.move, a.to, a.street) for a in hand.actions] if hand else []
    amendments = _hand_amendments(hand) if hand else {}
    if len(audit.faults) > 1 or any(f.reason.rule == "showdown.all_in" for f in audit.faults):
        amendments["faults"] = _faults(audit.faults)
    if not audit.push_checked and (audit.due or not audit.faults):
        amendments["verdict"] = audit.verdict
    if audit.likely_cause == "over_raked" and audit.due and audit.due.showdown.rake_schedule:
        amendments["over_raked"] = True
    question = (
        "audit",
        hand and _founding_hand(hand, played),
        audit.due and (due_id or settlement_id(audit.due)),
        None if paid is None else sorted(paid),
        [
            sorted((amounts or {}).items())
            for amounts in (recorded.finishing_stacks, recorded.winnings)
        ],
    )
    return ruling_id(rules, *question, amendments={**amendments, **more})


@lru_cache(maxsize=256)
def _rules(rules: poker.Rules) -> bytes:
    founding = {name: getattr(rules, name) for name in ("rulebook", *_FOUNDING_OPTIONS)}
    later = {o: getattr(rules, o) for o in house_options(rules) if o not in _FOUNDING_OPTIONS}
    return _encode([rules.game.name, {**founding, "revision": 1, **later}])


def _founding_hand(hand: poker.Hand, played: Sequence[Played]) -> tuple[object, ...]:
    stakes = hand.stakes
    return (
        "hand",
        (stakes.small_bet, stakes.big_bet, stakes.bring_in),
        [(s.seat, bytes(s.cards), s.starting_stack, hand.ante_of(s)) for s in sorted(hand.seats)],
        played,
        hand.button,
        hand.chip,
        in_all(hand.rake),
        hand.community,
        hand.extra_ante_is_dead,
    )


def _hand_amendments(hand: poker.Hand) -> dict[str, object]:
    short_ante = hand.short_ante_wins_all and any(
        seat.starting_stack < max(map(hand.ante_of, hand.seats)) for seat in hand.seats
    )
    return {
        **_later_stakes(hand.stakes),
        "killer": hand.killer,
        "dead_money": hand.dead_money,
        "split_unit": _split_unit(hand),
        "short_ante_wins_all": short_ante,
        "ruled_live": sorted([seat.seat for seat in hand.seats if seat.ruled_live]),
    }


def _later_stakes(stakes: poker.Stakes) -> dict[str, object]:
    """Each field of the stakes that is not at its default, so that none can be forgotten."""
    if stakes[len(_FOUNDING_STAKES) :] == _USUAL_LATER_STAKES:
        return {}
    stakes = stakes.in_short()
    return {n: [v] for n, usual in _LATER_STAKES.items() if (v := getattr(stakes, n)) != usual}


def _split_unit(table: poker.Hand | poker.Showdown) -> int | None:
    return None if table.split_unit == table.chip else table.split_unit


def _faults(faults: Iterable[Infraction]) -> list[tuple[int, str]]:
    return [(fault.position, fault.reason.rule) for fault in faults]
