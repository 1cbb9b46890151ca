"""One request for each endpoint. The OpenAPI document shows each with its real answer."""

_STAKES = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20}
_HANDS = [
    {"seat": 1, "cards": "Ks Kd Kh 9c 9d Js Qs"},
    {"seat": 4, "cards": "As 2d 3h 4c 7s Jd Qd"},
    {"seat": 6, "cards": "Ac 2h 3s 4d 7h Jh Qh"},
]

EXAMPLES: dict[str, dict[str, object]] = {
    "bring-in": {
        "stakes": _STAKES,
        "seats": [{"seat": 2, "up": "3d"}, {"seat": 5, "up": "3c"}, {"seat": 7, "up": "Kh"}],
    },
    "first-actor": {"seats": [{"seat": 1, "up": "As Kd"}, {"seat": 2, "up": "2c 2d"}]},
    "bet-limit": {"street": "fifth", "stakes": _STAKES},
    "best-hands": {"seats": _HANDS[:2]},
    "showdown": {"pot": 27, "seats": _HANDS},
    "hand": {
        "stakes": _STAKES,
        "seats": [
            {"seat": 1, "starting_stack": 500, "cards": "?? ?? 2c"},
            {"seat": 2, "starting_stack": 500, "cards": "?? ?? Kh"},
        ],
        "actions": [{"seat": 1, "action": "bring_in"}, {"seat": 2, "action": "complete"}],
    },
    "audit": {"showdown": {"pot": 100, "seats": _HANDS[:2]}, "paid": [{"seat": 1, "amount": 100}]},
    "last-card": {"live": 8, "dealt": 48},
    "irregularity": {"event": "wrong_bring_in", "facts": {"next_player_acted": False}},
}
