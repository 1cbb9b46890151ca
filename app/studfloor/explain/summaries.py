"""The outcome of each ruling in a sentence or two, to be read first."""

from ..poker import Audit, BestHands, BetLimit, Opening, Settlement, Standing
from ..poker.audit.findings import OutOfBounds, OverSchedule, PushUnchecked, WrongTotal
from ..poker.betting.structures.findings import PotIsTheLimit
from ..poker.showdown.awards import PaidPot
from ..poker.showdown.findings import BestHand, NobodyLow, OnlyHand
from .disputes import owes
from .hand_names import high_name, low_name
from .sentences import said
from .voice import STREET_NAMES, Voice, capitalised, counted, listed, pot_name

# What a seat's part in every pot that paid it is called.
_PARTS = {
    "scoop": "{seat} scoops {pots} for {amount}",
    "win": "{seat} wins {pots} for {amount}",
    "high": "{seat} takes {amount} for high",
    "low": "{seat} takes {amount} for low",
    "quarter": "{seat} is quartered for {amount}",
    "three quarters": "{seat} takes three quarters for {amount}",
    "share": "{seat} takes {amount} as a share of {pots}",
    "several": "{seat} takes {amount} in all",
}


def of_settlement(settlement: Settlement, v: Voice) -> str:
    """Who gets what in total, in the table's words."""
    summary = capitalised(_payouts(settlement, v))
    for seat, amount in settlement.refunds:
        summary += f" An uncalled {v.money(amount)} goes back to {v.seat(seat)}."
    return summary


def _payouts(settlement: Settlement, v: Voice) -> str:
    payouts, pots, game = settlement.payouts, settlement.pots, settlement.rules.game
    two_way = game.plays_high and game.plays_low
    if not payouts:
        return "Nothing is left in the pot to pay."
    if len(payouts) == 1:
        seat, amount = v.seat(payouts[0].seat), v.money(payouts[0].amount)
        if not settlement.hands:
            return f"{seat} wins {amount} uncontested."
        return f"{seat} scoops {amount}." if two_way else f"{seat} wins {amount}."

    parts: dict[int, str] = {}
    won: dict[int, list[int]] = {}
    for number, pot in enumerate(pots):
        for taker, part in _parts_of(pot, two_way).items():
            parts[taker] = part if parts.get(taker, part) == part else "several"
            won.setdefault(taker, []).append(number)
    clauses = [
        _PARTS[parts[taker]].format(
            seat=v.seat(taker),
            amount=v.money(total),
            pots=listed([pot_name(number) for number in won[taker]]) if pots[1:] else "the pot",
        )
        for taker, total in payouts
    ]
    if len(pots) > 1 or "quarter" in parts.values():
        return f"{listed(clauses)}."
    if set(parts.values()) == {"share"}:
        clauses = [f"{v.seat(taker)} takes {v.money(total)}" for taker, total in payouts]
    return f"{v.seats([taker for taker, _ in payouts])} split the pot: {listed(clauses)}."


def _parts_of(pot: PaidPot, two_way: bool) -> dict[int, str]:
    awards = pot.awards
    if len(awards) == 1:
        return {awards[0].seat: "scoop" if two_way and len(pot.eligible) > 1 else "win"}
    highs = [award.seat for award in awards if award.share == "high"]
    lows = [award.seat for award in awards if award.share == "low"]
    if not (highs and lows):
        return {award.seat: "share" for award in awards}
    parts = {}
    for seat in highs + lows:
        # The ways in which each half that the seat has a part of is divided.
        match (len(highs) if seat in highs else 0, len(lows) if seat in lows else 0):
            case 1, 1:
                parts[seat] = "scoop"
            case (1, 2) | (2, 1):
                parts[seat] = "three quarters"
            case (2, 0) | (0, 2):
                parts[seat] = "quarter"
            case _, 0:
                parts[seat] = "high"
            case 0, _:
                parts[seat] = "low"
            case _:
                parts[seat] = "several"
    return parts


def of_best_hands(best: BestHands, v: Voice) -> str:
    sentences = []
    for finding in best.findings:
        if isinstance(finding, OnlyHand | NobodyLow):
            sentences.append(said(finding, v))
        elif isinstance(finding, BestHand):
            hand = (low_name if finding.share == "low" else high_name)(finding.strength)
            wins = "wins" if len(finding.seats) == 1 else "tie for"
            sentences.append(
                capitalised(f"{v.seats(finding.seats)} {wins} {finding.share} with {hand}.")
            )
    if len(best.hands) == 1 and v.rules.game.plays_low and not best.low_winners:
        sentences.append("There is no low.")
    return " ".join(sentences)


def of_opening(opening: Opening, v: Voice) -> str:
    street = STREET_NAMES[opening.street]
    if opening.seat is None:
        return f"Nobody acts on {street} street."
    if opening.forced:
        return capitalised(f"{v.seat(opening.seat)} brings in.")
    return capitalised(f"{v.seat(opening.seat)} acts first on {street} street.")


def of_limit(limit: BetLimit, street: int, v: Voice) -> str:
    name, least = STREET_NAMES[street], v.money(limit.min_bet)
    if limit.sizes:
        return f"The bet on {name} street is {v.either(limit.sizes)}."
    if limit.max_bet is None:
        pot_limit = any(isinstance(finding, PotIsTheLimit) for finding in limit.findings)
        most = "the pot" if pot_limit else "the whole stack"
        return f"The bet on {name} street is from {least} to {most}."
    if limit.max_bet == limit.min_bet:
        return f"The bet on {name} street is {least}."
    return f"The bet on {name} street is from {least} to {v.money(limit.max_bet)}."


def of_standing(standing: Standing, v: Voice) -> str:
    """Of a hand that is not yet paid."""
    waiting_on = standing.turn or standing.needed
    assert waiting_on
    return said(waiting_on, v)


def of_audit(audit: Audit, v: Voice, deadline: str | None = None) -> str:
    """The push, then whether it can be put right, or else the actions."""
    push = _push(audit, v)
    if deadline:
        return f"{push} {deadline}"
    if audit.faults:
        return f"{push} The play had {counted(len(audit.faults), 'fault')}."
    return push


def _push(audit: Audit, v: Voice) -> str:
    if audit.transfers:
        return f"The push was wrong: {listed([owes(each, v) for each in audit.transfers])}."
    for finding in audit.findings:
        if isinstance(finding, OutOfBounds | WrongTotal):
            return "The push was wrong, whatever the unshown cards."
        if isinstance(finding, OverSchedule | PushUnchecked):
            return said(finding, v)
    return "The push was right."
