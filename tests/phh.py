"""A small PHH hand to vary: seat 2 completes, and wins the antes and the bring-in."""

DEALS = ["d dh p1 9s9d2c", "d dh p2 TsTdKh", "d dh p3 As3d8h"]
_FIELDS = {
    "variant": "'F7S/8'",
    "antes": "[1, 1, 1]",
    "bring_in": "3",
    "small_bet": "10",
    "big_bet": "20",
    "starting_stacks": "[100, 100, 100]",
    "actions": str([*DEALS, "p1 pb", "p2 cbr 10", "p3 f", "p1 f"]),
    "finishing_stacks": "[96, 105, 99]",
}


def phh(**changes):
    return "".join(f"{key} = {toml}\n" for key, toml in {**_FIELDS, **changes}.items() if toml)


WRONG = phh(finishing_stacks="[99, 102, 99]")
ILLEGAL = phh().replace("cbr 10", "cbr 13")
UNCHECKED = phh(finishing_stacks=None)
