import json
from random import Random

import pytest

from harness import deals
from tests.cli.nights import HOUSE, lines, played, showdown
from tests.phh import WRONG, phh
from tests.site_texts import POKERSTARS
from tests.support import ask


def test_a_wrong_push_in_two_files_is_owed_once(close):
    hand = lines(showdown(paid=(5400, 0)))
    night = close({"a.jsonl": hand, "b.jsonl": "\n" + hand, "house.toml": HOUSE})
    assert (night["status"], night["faulty"], night["duplicate"]) == (1, 1, 1)
    assert (night["owed"][0]["amount"], night["tables"][0]["pots"]) == (2700, 6000)
    assert night["findings"][1]["error"] == "It is a copy of ./a.jsonl, and is counted there."


def test_a_duplicate_leaves_the_exit_status_alone_and_its_row_holds_no_money(audit, tmp_path):
    status, _ = audit({"a.txt": POKERSTARS * 2}, "--report", "out.jsonl")
    first, copy = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert (status, first["verdict"], copy["verdict"]) == (0, "right", "duplicate")
    assert (copy["hand_id"], copy["pot"], copy["paid"], copy["drops"]) == ("1001", None, [], [])


@pytest.mark.parametrize(
    "hands",
    [(phh(), phh() + "\n"), (played(1), played(2)), (played(1), played(1, table="'8'"))],
    ids=["no number", "other number", "other table"],
)
def test_the_same_play_alone_makes_no_duplicate(close, hands):
    night = close(dict(zip(("a.phh", "b.phh"), hands, strict=True)))
    assert (night["right"], night["duplicate"], night["reused_numbers"]) == (2, 0, [])


@pytest.mark.parametrize("table", ["'7'", None])
def test_one_number_with_other_play_is_counted_twice_and_noted(audit, table):
    other = played(1, (100, 100, 90), table)
    status, output = audit({"a.phh": played(1, table=table), "b.phh": other, "c.phh": other + "\n"})
    assert "Note: ./b.phh and ./a.phh are both hand 1, but the play differs." in output
    assert "./c.phh: duplicate\n  It is a copy of ./b.phh" in output
    assert (status, output.splitlines()[-1]) == (0, "3 hands: 2 right, 0 faulty, 1 duplicate.")


def test_a_right_copy_never_hides_one_that_was_paid_otherwise(close):
    night = close({"a.phh": played(1), "b.phh": WRONG + "hand = 1\ntable = '7'"})
    assert (night["status"], night["faulty"], len(night["reused_numbers"])) == (1, 1, 1)


def test_a_hand_is_known_again_in_another_format(close):
    night = close({"a.phh": played(1), "b.json": json.dumps({"phh": played(1)})})
    assert (night["right"], night["duplicate"]) == (1, 1)


def test_one_file_reached_twice_is_counted_once_though_its_hands_have_no_numbers(close, tmp_path):
    (tmp_path / "link.phh").symlink_to("a.phh")
    night = close({"a.phh": WRONG}, paths=[".", "a.phh"])
    assert (night["faulty"], night["duplicate"], night["copied_files"]) == (1, 2, [])


def test_a_copied_file_of_hands_with_no_numbers_is_noted(close):
    night = close({"a.phh": phh(), "b.phh": phh()})
    assert night["copied_files"] == [{"file": "./b.phh", "first": "./a.phh"}]


def test_a_copy_that_lists_its_seats_in_another_order_is_owed_once(close):
    hand = showdown(paid=(5400, 0))
    copy = hand | {"seats": hand["seats"][::-1], "paid": hand["paid"][::-1]}
    night = close({"a.jsonl": lines(hand, copy), "house.toml": HOUSE})
    assert (night["faulty"], night["duplicate"], night["owed"][0]["amount"]) == (1, 1, 2700)


def test_a_copy_in_dollars_is_known_by_its_copy_in_cents(close):
    dollars = showdown(paid=(54, 0), pot=60, display={"symbol": "$"})
    night = close({"a.jsonl": lines(showdown(paid=(5400, 0)), dollars), "house.toml": HOUSE})
    assert (night["duplicate"], night["owed"][0]["amount"]) == (1, 2700)


@pytest.mark.parametrize("seed", range(6))
def test_a_hand_is_known_by_its_export_though_that_keeps_only_the_cards_in_play(close, seed):
    hand = deals.hand_request(deals.deep_hand(Random(seed), 5, folding=3))
    answer = ask("hand", {**hand, "include_phh": True, "reference": {"table": "3", "hand": "1"}})
    filed = {**hand, "paid": answer["result"]["payouts"], "reference": answer["reference"]}
    night = close({"a.jsonl": lines(filed), "b.phh": answer["phh"]})
    assert (night["right"], night["duplicate"]) == (1, 1)


def test_ten_times_the_money_in_one_currency_is_other_play(close):
    hands = lines(showdown(paid=(5400, 0)), showdown(paid=(59400, 0), pot=60000))
    night = close({"a.jsonl": hands, "house.toml": HOUSE})
    assert (night["faulty"], night["duplicate"]) == (2, 0)
