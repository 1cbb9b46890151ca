import re
from collections import deque

import pytest
from pokerkit import HandHistory

from studfloor.histories.phh.reader import OtherGameError, PhhError, read_one_hand, split_hands
from tests.phh import DEALS, phh
from tests.support import ask, cards, problem


def test_a_hand_is_read_whole():
    history = read_one_hand(phh(seats="[7, 9, 2]", players="['A', '', 'C']", event="'ignored'"))
    assert (history.game, history.names, history.decimals) == ("stud8", {7: "A", 2: "C"}, 0)
    assert history.hand.seats[2] == (2, cards("As 3d 8h"), 100, 1)
    assert history.hand.actions == [
        (7, "bring_in", None, 3),
        (9, "bet", 10, 3),
        (2, "fold", None, 3),
        (7, "fold", None, 3),
    ]
    assert (history.hand.button, history.positions) == (2, (3, 4, 5, 6))
    assert history.outcome == ({7: 96, 9: 105, 2: 99}, {})


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + phh().replace("\n", "\r\n"),
        "# notes\n[hand-1]  # the only one\n" + phh(),
        phh().replace(" = ", " =\u00a0"),
        phh() + "[_extra]\nnote = 1\n",
        phh(small_bet="10.0", variant="'f7s/8'", note="'''\n[2]\n'''"),
        phh()
        .replace("'p3 f'", "'  P3  F #gone'")
        .replace("cbr 10", "cbr 10.00")
        .replace("As3d8h", "A♠ 3D 8h"),
    ],
)
def test_files_as_people_save_them_read_the_same(saved):
    assert read_one_hand(saved) == read_one_hand(phh())


def test_decimal_stakes_convert_exactly_to_hundredths():
    text = phh(
        antes="[0.1, 0.1, 0.1]",
        bring_in="0.3",
        small_bet="1",
        big_bet="2",
        starting_stacks="[10, 10, 10]",
        finishing_stacks="[9.600000000000001, 10.5, 9.9]",
    ).replace("cbr 10", "cbr 1")
    answer = ask("audit", {"phh": text})
    assert (answer["correct"], answer["decimals"], answer["due"]["payouts"]) == (
        True,
        2,
        [{"seat": 2, "amount": 90}],
    )
    assert "takes 0.90" in answer["explanation"][-1]["text"]
    assert read_one_hand(text).hand.chip == 10
    assert ask("audit", {"phh": text, "paid": [{"seat": 2, "amount": 85}]})["transfers"] == [
        {"from": None, "to": 2, "amount": 5}
    ]


def test_an_unknown_stack_is_deep_and_its_finish_is_not_checked():
    answer = ask(
        "audit", {"phh": phh(starting_stacks="[inf, 100, inf]", finishing_stacks="[inf, 105, inf]")}
    )
    assert (answer["correct"], answer["push_checked"]) == (True, True)


@pytest.mark.parametrize(("trimmed", "antes"), [("true", [1, 1, 1]), ("false", [1, 1, 5])])
def test_antes_may_differ(trimmed, antes):
    assert [
        s.ante
        for s in read_one_hand(phh(antes="[1, 1, 5]", ante_trimming_status=trimmed)).hand.seats
    ] == antes


def test_shown_cards_fill_the_unseen_places_and_leave_the_upcards_alone():
    history = read_one_hand(
        phh(actions=str(["d dh p1 ????2c", "", "# nothing", "p1 sm 2c9s9d", "p1 sm -", "d db 5s"]))
    )
    assert (history.hand.seats[0].cards, history.hand.community) == (
        cards("9s 9d 2c"),
        cards("5s")[0],
    )


def test_a_winner_may_muck_after_everyone_folds():
    assert ask("audit", {"phh": phh().replace("'p1 f'", "'p1 f', 'p2 sm'")})["correct"]


def test_a_called_bring_in_ends_the_round_whatever_the_house_rule():
    text = phh(actions=str([*DEALS, "p1 pb", "p2 cc", "p3 cc", "p1 cc"]), finishing_stacks=None)
    (fault,) = ask("audit", {"phh": text, "rules": {"bring_in_option": True}})["faults"]
    assert (fault["index"], fault["seat"], fault["rule"]) == (6, 1, "bet.option")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "variant is missing"),
        ("variant = ", "not TOML"),
        ("a = " + "[" * 5000, "deep nesting"),
        ("a." * 30_000 + "a = 1", "deep nesting"),
        ("[a]" + " " * 60_000 + "x", "not TOML"),
        (phh(bring_in="0x" + "f" * 9000), "not such a huge number"),
        (phh(actions="[0x" + "f" * 9000 + "]"), "must be text"),
        (phh(bring_in="{a.a.a.a.a.a.a.a.a=" * 200 + "1" + "}" * 200), "not an object"),
        (phh(actions=str([*DEALS, "d dh p1 " + "??" * 5])), "more than seven cards"),
        ("a = " + "9" * 5000, "endless number"),
        (phh(players="['\ud800', '', '']"), "broken character"),
        (f"[1]\n{phh()}[2]\n{phh()}", "holds 2 hands"),
        (phh(bring_in=None), "bring_in is missing"),
        (phh(bring_in="true"), "bring_in must be a number"),
        (phh(bring_in="nan"), "bring_in must be a number"),
        (phh(bring_in="0.0000001"), "at most 6 decimals"),
        (phh(antes="[1, -1, 1]"), "Each of antes must be a number"),
        (phh(antes="[1, 1]"), "antes has 2 entries for 3 players"),
        (phh(antes="1"), "antes must be a list"),
        (phh(starting_stacks="[5]"), "2 to 8 players, not 1"),
        (phh(seats="[1, 3, 2]"), "running clockwise"),
        (phh(actions="['p4 f']"), 'actions[0], "p4 f": the players are p1 to p3'),
        (phh(actions="['p1 sd']"), "not an action of stud"),
        (phh(actions="[5]"), "must be text"),
        (phh(actions="['p1 cbr 1,000']"), "not an amount"),
        (phh(actions="['d dh p1 AsXx']"), '"xx" is not a card'),
        (phh(actions="['d db AsKs']"), "at most one community card"),
        (phh(actions=str([*DEALS, "p1 sm 9s9dAc"])), "not the cards that were dealt"),
        (phh(actions=str(["p1 cc"] * 501)), "the most is 500"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unreadable_hand_is_refused_with_its_cause(text, cause):
    with pytest.raises(PhhError, match=re.escape(cause)):
        read_one_hand(text)


def test_another_game_is_told_apart_from_a_bad_hand():
    with pytest.raises(OtherGameError):
        read_one_hand("variant = 'NT'")
    assert problem("audit", {"phh": "variant = 'NT'"})["errors"][0]["pointer"] == "/phh"


def test_a_file_is_split_at_its_headers():
    lines = ["# notes\n", "[1]\n", "a = 1\n", "[1.more]\n", "['two']\n", "b = [\n", "[3],\n", "]\n"]
    assert [(text.header, text.first_line) for text in split_hands(lines)] == [("1", 2), ("two", 5)]


@pytest.mark.parametrize("trimmed", ["true", "false"])
@pytest.mark.parametrize("antes", [[2, 0], [1, 3], [0, 1, 1], [0, 0, 6], [1, 2, 3]])
def test_unequal_antes_are_paid_as_pokerkit_pays_them(antes, trimmed):
    betting = ["p1 cbr 10", "p2 cc", "p3 f"][: len(antes)]
    streets = zip(
        ["9h", "9c", "Jc", "Qd"], ["4s", "5c", "7c", "3h"], ["21", "11", "11", "11"], strict=True
    )
    for first, second, leader in streets:
        order = ("p2 cc", "p1 cc") if leader == "21" else ("p1 cc", "p2 cc")
        betting += [f"d dh p1 {first}", f"d dh p2 {second}", *order]
    fields = {
        "antes": str(antes),
        "ante_trimming_status": trimmed,
        "starting_stacks": str([100] * len(antes)),
        "actions": str([*DEALS[: len(antes)], *betting, "p1 sm -", "p2 sm -"]),
    }
    stacks = deque(HandHistory.loads(phh(**fields, finishing_stacks=None)), 1)[0].stacks
    answer = ask("audit", {"phh": phh(**fields, finishing_stacks=str(stacks))})
    assert (answer["correct"], answer["push_checked"], answer["due"]["rake"]) == (True, True, 0)


def test_an_all_in_for_no_more_than_the_bring_in_may_be_written_as_a_completion():
    text = phh(
        starting_stacks="[4, 100, 100]",
        actions=str([*DEALS, "p1 cbr 3", "p2 f", "p3 f"]),
        finishing_stacks="[6, 99, 99]",
    )
    assert ask("audit", {"phh": text})["correct"]
