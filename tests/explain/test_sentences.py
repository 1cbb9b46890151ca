import pytest

from studfloor.explain import Display, Voice
from studfloor.explain.faults import _TEMPLATES
from studfloor.explain.voice import WORDINGS
from studfloor.poker import findings, rules_for
from studfloor.poker.betting import actions
from studfloor.poker.faults import Cause
from tests.support import KINGS_FULL, SEVEN_LOW, ask


def test_every_finding_and_every_refusal_has_words():
    kinds = [
        kind
        for module in (findings, actions)
        for kind in vars(module).values()
        if "rule" in getattr(kind, "_fields", ())
    ]
    assert len(kinds) > 40
    assert set(kinds) <= set(WORDINGS)
    assert set(_TEMPLATES) == set(Cause)


@pytest.mark.parametrize(
    ("display", "text"),
    [
        (None, "135005"),
        (Display(), "135,005"),
        (Display(2, "$"), "$1,350.05"),
        (Display(6), "0.135005"),
    ],
)
def test_money_is_spoken_as_the_caller_asks(display, text):
    assert Voice(rules_for(), display=display).money(135005) == text


def test_names_are_used_as_text_and_policy_is_flagged():
    seats = [
        {"seat": 1, "cards": KINGS_FULL, "name": " <b>{0}%s "},
        {"seat": 2, "cards": SEVEN_LOW},
    ]
    answer = ask("showdown", {"pot": 11, "rake": 1, "seats": seats, "display": {"decimals": 2}})
    rake, _, high, _ = answer["explanation"]
    assert (rake["rule"], rake["source"], rake["policy"], high["policy"]) == (
        "pot.rake",
        "Robert's Rules is silent in its general and stud sections; policy",
        True,
        False,
    )
    assert (
        high["text"]
        == "Seat 1 (<b>{0}%s) wins high with a full house, kings full of nines, and takes 0.05."
    )
    assert answer["names"] == [{"seat": 1, "name": "<b>{0}%s"}]
