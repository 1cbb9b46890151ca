"""What is read out about a mistake or a floor's ruling. Stakes are 10/20, bring-in 3, ante 1."""

import pytest

from harness import deals
from tests.support import CALLED_AROUND, ask, checked_down, hand, problem

DEEP = (500, 500, 500)
TO_SEVENTH = f"{CALLED_AROUND}, {checked_down((2, 3, 1), 3)}"
TO_SHOWDOWN = f"{TO_SEVENTH}, 2 check, 3 check, 1 check"


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("3 bring_in!", [
            "Seat 3 was not entitled to bring in. By the upcards, seat 3 does not open this street. It was for seat 1 to bring in for 3 or complete to 10.",
            "Seat 3 opened third street out of turn. That stands, and the round goes clockwise from there.",
        ]),
        ("1 bet, 3 fold!", [
            "Seat 3 was not entitled to fold. It is not the turn of seat 3. It was for seat 2 to fold, call 10 or raise to 20.",
            "The action of seat 3 out of turn is taken as made, and seat 2 may still act.",
        ]),
        ("1 bet, 2 call, 2 check!", [
            "Seat 2 was not entitled to check. Third street is not over, with seat 3 still to act. It was for seat 3 to fold, call 10 or raise to 20.",
            "Play went on past third street without seat 3. By policy, a player who was passed over stays in.",
        ]),
        ("1 bet 9!", [
            "Seat 1 was not entitled to bet 9. The seat's whole wager on this street must come to 10. It was for seat 1 to bring in for 3 or complete to 10.",
            "The wager of 9 by seat 1 stands, and the others must answer it.",
        ]),
        ("1 bet, 2 raise 21!", [
            "Seat 2 was not entitled to raise to 21. The seat's whole wager on this street must come to 20. It was for seat 2 to fold, call 10 or raise to 20.",
            "By policy, the wager of 21 by seat 2 stands, and the others must answer it.",
        ]),
        (f"{CALLED_AROUND}, 1 raise!", [
            "Seat 1 was not entitled to raise. The bring-in was only called, which ends the round: seat 1 has no option. This rests on policy. It was for seat 2 to fold, check or bet 10.",
            "By policy, the wager of 10 by seat 1 stands, and the others must answer it.",
        ]),
        ("1 bet, 3 dead", ["The floor ruled the hand of seat 3 dead. Its chips stay in, except a bet that nobody matched."]),
        (f"{TO_SEVENTH}, 3 declare_all_in", ["Seat 3 declared all-in, keeps their stack, and plays for the pot so far."]),
    ],
)  # fmt: skip
def test_the_mistake_is_read_out_and_then_what_it_left(script, told):
    explanation = ask("hand", deals.hand_request(hand(script)))["explanation"]
    assert [sentence["text"] for sentence in explanation[: len(told)]] == told


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("1 bet, 2 fold, 2 dead", "Seat 2 cannot be ruled dead here. Seat 2 is already out of the hand. Seat 3 is to act"),
        ("1 bet, 2 fold, 2 call!", "Seat 2 cannot call here. Seat 2 is already out of the hand. Seat 3 is to act"),
        ("1 bet, 2 fold, 3 fold, 1 dead", "Seat 1 cannot be ruled dead here. The hand is already won."),
        ("1 bet, 2 declare_all_in", "Seat 2 cannot declare all-in here. Only a player with chips whose last card came up"),
    ],
)  # fmt: skip
def test_what_cannot_stand_is_refused_with_its_reason(script, why):
    assert problem("hand", deals.hand_request(hand(script)))["detail"].startswith(why)


def test_an_audit_says_who_it_took_to_have_led_and_what_it_could_not_follow():
    record = hand("2 fold, 1 bring_in, 3 call, 3 bet, 2 call", deal=["?? ?? ?? ??"] * 3)
    answer = ask("audit", {"hand": deals.hand_request(record)})
    assert (answer["verdict"], answer["summary"]) == (
        "faulty",
        "The push was not checked, because the hand cannot be followed past that fault. The play had 2 faults.",
    )
    record = hand("2 fold, 3 bring_in, 1 call, 3 bet, 1 fold", deal=["?? ?? ?? ??"] * 3)
    answer = ask("audit", {"hand": deals.hand_request(record), "paid": [{"seat": 3, "amount": 9}]})
    assert (answer["verdict"], answer["explanation"][1]["text"]) == (
        "right",
        "Not every upcard was recorded on fourth street, so by policy seat 3, who acted first, is taken to have led.",
    )
