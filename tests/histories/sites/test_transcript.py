import re
from contextlib import suppress
from random import Random

import pytest

from harness.site_hands import SITES, site_hands
from studfloor.api.problems import ProblemError
from studfloor.histories.readers import read_one_hand
from tests.site_texts import FULL_TILT, POKERSTARS, WINNING, changed
from tests.support import ask, cards, problem


def audit(text, **more):
    return ask("audit", {"history": text, **more})


def due(answer):
    return {payout["seat"]: payout["amount"] for payout in answer["due"]["payouts"]}


@pytest.mark.parametrize(
    ("text", "game", "paid", "rakes", "table"),
    [
        (POKERSTARS, "stud8", {2: 157, 5: 728}, [15, 30], "Vesta II"),
        (FULL_TILT, "razz", {4: 300}, [0], "1"),
        (WINNING, "stud", {1: 1190}, [60], "Alder 2"),
    ],
)
def test_a_sound_hand_is_right(text, game, paid, rakes, table):
    answer = audit(text)
    assert (answer["verdict"], answer["game"], due(answer)) == ("right", game, paid)
    assert [pot["rake"] for pot in answer["due"]["pots"]] == rakes
    assert (answer["reference"]["table"], answer["lines"]) == (table, [])


@pytest.mark.parametrize("site", SITES)
def test_seeded_hands_are_right_and_replay_to_the_same_result(site):
    for text in site_hands(Random(site), site, 80, folding=0.8):
        answer = audit(text)
        assert answer["verdict"] == "right", text
        replayed = ask("hand", answer["hand"])["result"]
        assert replayed["ruling_id"] == answer["due"]["ruling_id"], text


@pytest.mark.parametrize(
    "header",
    [
        "PokerStars Game #1001: TOURNAMENT #5, $10+$1 7 CARD STUD HI/LO LIMIT - LEVEL I (100/200)",
        "PokerStars Home Game Hand #1001: {Razz Limit (1/2)} 8-Game (7 Card Stud Hi/Lo Limit) (100/200)",
    ],
)
def test_a_tournament_is_in_chips(header):
    stars = read_one_hand(POKERSTARS)
    body = POKERSTARS.partition("\n")[2]
    for dollars in sorted({word for word in body.split() if "$" in word}, key=len, reverse=True):
        digits = dollars.strip('($)."')
        body = body.replace(f"${digits}", str(round(100 * float(digits.replace(",", "")))))
    history = read_one_hand(f"{header} - 2024/03/09 20:15:00 ET\n{body}")
    assert (history.hand, history.display.decimals) == (stars.hand, 0)


def test_upcards_stay_where_they_were_dealt():
    assert read_one_hand(FULL_TILT).hand.seats[0].cards == cards("Kd Qh 8d 8s Jc 9d Ac")


def test_a_community_card_is_everyones_seventh():
    text = changed(
        POKERSTARS,
        *(
            "*** RIVER ***",
            "*** RIVER *** [2s]",
            "Dealt to Al calls [Ks Kd Kh 9c 9d Js] [Qs]\n",
            "",
        ),
        *(
            " Js Qs]",
            " Js]",
            " Qd]",
            "]",
            " 6d]",
            "]",
            "Seat 2: Al sh",
            "Board [2s]\nSeat 2: Al sh",
        ),
    )
    answer = audit(text)
    assert (answer["verdict"], answer["hand"]["community"]) == ("right", "2s")


def test_one_chip_stands_in_for_a_bring_in_that_is_never_shown():
    answer = audit(WINNING)
    assert answer["hand"]["stakes"]["bring_in"] == 1
    assert "one chip stands in" in " ".join(s["text"] for s in answer["explanation"])


def test_a_short_bring_in_is_an_all_in_and_the_call_shows_its_size():
    text = changed(
        POKERSTARS,
        *("($1.10 in", "($0.30 in", "brings in for $0.50", "brings in for $0.20"),
        *("raises $0.50 to $1", "calls $0.50", '"\nO\'Dale [UK]: calls $1', '"\nO\'Dale [UK]: calls $0.50'),
        *("Al: calls $0.50 and is all-in\n", ""),
    )  # fmt: skip
    answer = audit(text)
    assert (answer["hand"]["stakes"]["bring_in"], answer["faults"]) == (50, [])


def test_a_sites_rules_come_before_the_rooms_and_after_the_requests():
    assert audit(POKERSTARS)["rules"]["heads_up_uncapped"] == "never"
    (fault,) = audit(WINNING, rules={"open_pair_big_bet": False})["faults"]
    assert (fault["line"], fault["seat"]) == (19, 1)


@pytest.mark.parametrize(
    ("text", "changes", "line", "words"),
    [
        (POKERSTARS, ("Al collected", "O'Dale [UK] collected"), 48, "was due $0.00"),
        (POKERSTARS, ("Al collected", "Idle collected"), 48, "was not dealt in"),
        (POKERSTARS, ("calls: bets $1", "calls: bets $2"), 23, "to bet $2.00"),
        (POKERSTARS, ("[UK]: calls $2", "[UK]: calls $1"), 41, "to call"),
        (POKERSTARS, ("raises $0.50 to", "raises $0.60 to"), 15, "raise by $0.60"),
        (POKERSTARS, ("[UK]: posts the ante $0.10", "[UK]: posts the ante $0.05"), 9, "antes $0.05"),
        (POKERSTARS, ("in for $0.50", "in for $0.40"), 14, "make the bring-in $0.50"),
        (POKERSTARS, ("Rake $0.45", "Rake $0.40"), 50, "do not add up"),
        (WINNING, ("Birch posts ante $0.25", "Birch posts ante $0.50"), 5, "the ante is $0.25"),
        (POKERSTARS, ("Tc", "2c"), 14, "to bring in"),
        (POKERSTARS, ("[Tc] [5d]", "[Tc] [5c]"), 29, "not the cards that were dealt"),
        (POKERSTARS, ("[Th 5h Tc 5d 6c Qc 6d]", "[5s 5h Tc 5d 6c Qc 5c]"), 45, "was due $0.00"),
        (POKERSTARS, ("Total pot $9.30", "Total pot $9.40"), 50, "wagers come to $9.30"),
        (POKERSTARS, ("Main pot $3.15", "Main pot $3.25"), 50, "main and side pots"),
        (POKERSTARS, ("won ($1.57)", "won ($1.75)"), 51, "summary gives"),
        (FULL_TILT, ("Elm 99 wins the pot (300)", "Gum wins the pot (300)"), 30, "was paid 350"),
        (FULL_TILT, ("bet of 50", "bet of 60"), 6, "was paid 60"),
        (WINNING, ("bet ($4.00) returned to Ash", "bet ($4.00) returned to Birch"), 21, "paid $4.00"),
        (WINNING, ("Seat 1: Ash did", "Seat 1: Birch did"), 25, "was paid $11.90"),
        (WINNING, ("Ash bets $4.00", "Ash bets $400.00"), 19, "to bet"),
    ],
)  # fmt: skip
def test_a_changed_hand_is_faulty_at_its_line(text, changes, line, words):
    answer = audit(changed(text, *changes))
    assert (answer["verdict"], answer["correct"]) == ("faulty", False)
    assert words in " ".join(at["detail"] for at in answer["lines"] if at["line"] == line)
    assert answer["ruling_id"] != audit(text)["ruling_id"]


def third_street_only(play, won):
    opening = WINNING[: WINNING.index("Ash bets")]
    seats = f"Seat 1: Ash folded\nSeat 3: Birch did not show and won {won}"
    return f"{opening}{play}\n*** SUMMARY ***\nTotal pot {won} | Rake $0\n{seats}"


@pytest.mark.parametrize("resized", ["$0.25", "$1", "$2"])
def test_a_resized_bring_in_that_nobody_calls_is_found_by_the_total(resized):
    text = third_street_only(
        "Ash brings in $0.50\nBirch raises $2 to $2\nAsh folds\n"
        "Uncalled bet ($1.50) returned to Birch",
        "$1.50",
    )
    assert audit(text)["verdict"] == "right"
    first = audit(changed(text, "in $0.50", f"in {resized}"))["lines"][0]
    assert (first["line"], "would make it $0.50" in first["detail"]) == (11, True)
    wrong_total = audit(changed(text, "Total pot $1.50", "Total pot $1.75"))
    assert 11 not in [at["line"] for at in wrong_total["lines"]] != []


@pytest.mark.parametrize(
    "text",
    [
        changed(POKERSTARS, "($1.10", "($9", "O'Dale [UK]: calls $2", "Al: calls $2"),
        changed(WINNING, "Birch folds\n", "", "Ash does not show", "Ash mucks", "Ah Ad ", ""),
    ],
    ids=["at_the_showdown", "before_a_muck"],
)
def test_a_hand_that_ends_with_a_skipped_player_replays(text):
    answer = audit(text)
    assert ask("hand", answer["hand"])["result"]["payouts"] == answer["due"]["payouts"]


@pytest.mark.parametrize(
    "line", ['Idle said, "*** SUMMARY ***"', "Al wins an entry to tournament #12", "Al adds $5"]
)
def test_talk_and_money_outside_the_hand_change_nothing(line):
    assert audit(changed(POKERSTARS, 'Idle said, "Al: bets $5"', line))["verdict"] == "right"


@pytest.mark.parametrize("number", ["-1", " 1", " #1"])
def test_the_summary_may_number_its_side_pots(number):
    assert audit(changed(POKERSTARS, "Side pot $", f"Side pot{number} $"))["verdict"] == "right"


def test_a_mucked_hand_that_nobody_saw_has_no_claim():
    answer = audit(changed(POKERSTARS, " [Th 5h Tc 5d 6c Qc 6d]", ""))
    assert (answer["verdict"], answer["hand"]["actions"][-1]["action"]) == ("right", "muck")


def test_a_faulty_hand_replays_with_its_mistakes_standing():
    answer = audit(changed(POKERSTARS, "calls: bets $1", "calls: bets $2", "Tc", "2c"))
    replayed = ask("hand", answer["hand"])
    assert [f["index"] for f in replayed["faults"]] == [f["index"] for f in answer["faults"]] != []
    assert replayed["result"]["payouts"] == answer["due"]["payouts"]


@pytest.mark.parametrize(
    ("changes", "line", "words"),
    [
        (("Al calls: bets $1", "Al calls: straddles $1"), 23, "not understood"),
        (("Al calls: bets $1", "Nobody: bets $1"), 23, "not understood"),
        (("Al calls: bets $1", "Al calls: bets $1,0"), 23, "not understood"),
        (("Al collected $1.57", "Al cashed out the hand for $1.57"), 48, "not understood"),
        (("| Rake $0.45", "| Rake $0.40 | Tip $0.05"), 50, "not understood"),
        (("Js] [Qs]", "Js] [of]"), 39, '"of" is not a card'),
        (("Al calls: bets $1", "Al calls: bets $1 and is disconnected"), 23, "not understood"),
        (("Al calls: bets $1", "Al calls: is sitting out, and pays $1"), 23, "not understood"),
        (("Seat 2: Al showed", "Al collected $3 from pot\nSeat 2: Al showed"), 51, "cannot come"),
        (("Qc 6d]", "Qc 6d]\nUncalled bet ($2) returned to Al"), 54, "cannot come"),
        (("*** 5th", "*** 6th"), 26, "does not follow"),
        (("Seat 6:", "Seat 5:"), 5, "its own number"),
    ],
)
def test_a_line_that_is_not_understood_is_never_guessed_past(changes, line, words):
    (error,) = problem("audit", {"history": changed(POKERSTARS, *changes)})["errors"]
    assert (error["pointer"], error["facts"]["line"]) == ("/history", line)
    assert words in error["detail"]


@pytest.mark.parametrize("text", [POKERSTARS, FULL_TILT, WINNING], ids=range(3))
def test_a_hand_cut_anywhere_is_never_accused(text):
    for end in range(len(text) - 500, len(text)):
        with suppress(ProblemError):
            assert audit(text[:end])["verdict"] == "right", text[:end]


def test_a_hand_whose_upcards_were_not_recorded_is_checked_and_replays():
    answer = audit(re.sub(r"Dealt to (?!Al calls).*\n", "", POKERSTARS))
    assert answer["verdict"] == "right"
    answer = audit(re.sub(r"Dealt to Birch.*\n", "", WINNING))
    replayed = ask("hand", answer["hand"])
    assert (answer["verdict"], replayed["faults"], replayed["status"]) == ("right", [], "complete")


def test_control_characters_in_a_name_are_dropped():
    assert audit(WINNING.replace("Birch", "Bi\x1b\u202erch"))["names"][1]["name"] == "Birch"
