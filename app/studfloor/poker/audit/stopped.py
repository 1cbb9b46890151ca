"""A record that goes on to its payout with a player still to act."""

from ..betting.actions import Action, Lapse, Move
from ..betting.findings import ShortCallStood, Skipped, StaysIn
from ..betting.record import Hand
from ..betting.replay import Standing, replay
from ..rulebooks import Rules
from ..table import SEVENTH


def with_the_last_passed_over(hand: Hand, stopped: Standing, rules: Rules) -> Standing:
    """They stay in, as one fault. Unchanged where more is missing than the end of a round."""
    street, standing, seats = stopped.street, stopped, []
    while standing.turn and standing.street == street:
        seats.append(standing.turn.seat)
        stays = Action(standing.turn.seat, Move.CHECK, None, street, stood=True)
        hand = hand._replace(actions=[*hand.actions, stays])
        standing = replay(hand, rules, as_it_happened=True)
        if street < SEVENTH and len(seats) > 1:
            return stopped
    stays_in = StaysIn(tuple(seats), street)
    later = [n for n in standing.notes[len(stopped.notes) :] if not isinstance(n, ShortCallStood)]
    recorded = len(hand.actions) - len(seats)
    faults = [f for f in standing.faults if f.position is None or f.position < recorded]
    notes = (*stopped.notes, stays_in, *later)
    return standing._replace(
        log=stopped.log,
        faults=(*faults, Lapse(Skipped(tuple(seats), street))),
        notes=notes,
        findings=(*notes, *standing.findings[len(standing.notes) :]),
    )
