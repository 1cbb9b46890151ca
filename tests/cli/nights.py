"""Small hands of a room, as JSON and PHH, for tests of the close."""

import json

from tests.phh import phh

HOUSE = """
chip = 100
display = { symbol = "$", decimals = 2 }
rake_schedule = [
  { name = "rake", take = 100, per = 1000, cap = 500 },
  { name = "jackpot", take = 100, min_pot = 2000 },
]
"""
SEATS = [
    {"seat": 1, "cards": "Ks Kd Kh 9c 9d Js Qs"},
    {"seat": 4, "cards": "As 2d 3h 4c 7s Jd Qd"},
]


def showdown(table="1", hand=1, paid=(2700, 2700), dealer=None, **more):
    """A pot of $60, high against low, from which the house above takes $6."""
    reference = {"table": table, "hand": hand and str(hand), "dealer": dealer}
    return {
        "pot": 6000,
        "seats": SEATS,
        "paid": [{"seat": seat, "amount": n} for seat, n in zip((1, 4), paid, strict=True)],
        "reference": {label: text for label, text in reference.items() if text},
        **more,
    }


def lines(*hands):
    return "".join(json.dumps(hand) + "\n" for hand in hands)


def played(hand, stacks=(100, 100, 100), table="'7'", **more):
    """Seat 1 loses 4, seat 2 wins 5 and seat 3 loses 1."""
    after = [stack + won for stack, won in zip(stacks, (-4, 5, -1), strict=True)]
    stacks = {"starting_stacks": str(list(stacks)), "finishing_stacks": str(after)}
    return phh(hand=repr(hand), table=table, **stacks, **more)


def many(*hands):
    return "".join(f"[{n}]\n{hand}" for n, hand in enumerate(hands, 1))
