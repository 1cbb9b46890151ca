import tomllib
from collections import deque
from random import Random

import pytest
from pokerkit import HandHistory

from harness import deals
from studfloor.poker import Action, Hand, HandSeat, Move, Stakes, replay, rules_for
from tests.support import CALLED_AROUND, DEAL, ask, checked_down, hand, problem

GAMES = ("stud8", "stud", "razz")


def written(record, **more):
    return ask("hand", {**deals.hand_request(record), "include_phh": True, **more})["phh"]


def random_hand(rng, rules, stakes, stacks):
    numbers = rng.sample(range(1, 11), rng.randint(2, 6))
    dealt = zip(numbers, deals.deal(rng, len(numbers)), strict=True)
    table = [HandSeat(seat, cards, rng.choice(stacks)) for seat, cards in dealt]
    record = deals.play_out(rng, Hand(stakes, table, button=rng.choice(numbers)), rules)
    if (showing := replay(record, rules).show_order) and rng.random() < 0.3:
        return record._replace(actions=[*record.actions, Action(showing[-1], Move.MUCK)])
    return record


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize("game", GAMES)
def test_pokerkit_replays_what_we_write_to_the_same_stacks(game):
    rng = Random(game)
    rules = rules_for(game, open_pair_big_bet=False, max_raises=2, heads_up_uncapped="never")
    for _ in range(80):
        record = random_hand(rng, rules, Stakes(1200, 2400, 360, 120), [120_000])
        history = HandHistory.loads(deals.phh_text(record, rules))
        assert deque(history, 1)[0].stacks == history.finishing_stacks


@pytest.mark.parametrize("game", GAMES)
def test_short_stacked_hands_load_in_pokerkit_and_read_back_as_right(game):
    rng = Random(game)
    for _ in range(200):
        record = random_hand(rng, rules_for(game), deals.STAKES, range(1, 60))
        text = written(record, game=game)
        answer = ask("audit", {"phh": text})
        assert (answer["correct"], answer["push_checked"], answer["due"]["rake"]) == (True, True, 0)
        assert HandHistory.loads(text).actions == tomllib.loads(text)["actions"]


def test_an_unfinished_hand_stops_where_it_stands_and_names_stay_text():
    request = deals.hand_request(hand(CALLED_AROUND + ", 2 bet", button=1))
    request["seats"][0]["name"] = name = "O'\"\\\n[2]\nx = '''"
    text = ask("hand", {**request, "include_phh": True, "rules": {"max_raises": 9}})["phh"]
    fields = tomllib.loads(text)
    assert (fields["seats"], fields["players"]) == ([2, 3, 1], ["", "", name])
    assert fields["actions"][-4:] == ["d dh p1 Kd", "d dh p2 7s", "d dh p3 5d", "p1 cbr 10"]
    assert fields["_played_under"] == "roberts, max_raises=9, chip=1"
    assert ask("audit", {"phh": text})["names"] == [{"seat": 1, "name": name}]


def test_a_community_card_and_a_rake_read_back():
    record = hand(f"{CALLED_AROUND}, {checked_down((2, 3, 1))}", deal=[held[:17] for held in DEAL])
    answer = ask("audit", {"phh": written(record, community="2d", rake=2)})
    assert (answer["correct"], answer["due"]["rake"]) == (True, 2)


def test_a_checked_option_is_left_out():
    option = {"rules": {"bring_in_option": True}}
    assert (
        tomllib.loads(written(hand(CALLED_AROUND + ", 1 check"), **option))["actions"]
        == tomllib.loads(written(hand(CALLED_AROUND)))["actions"]
    )


@pytest.mark.parametrize(
    ("script", "table", "cause"),
    [
        ("", {"game": "hilo_regular"}, "no variant"),
        (CALLED_AROUND + ", 1 complete", {"rules": {"bring_in_option": True}}, "option"),
    ],
)
def test_what_phh_cannot_hold_is_refused(script, table, cause):
    refusal = problem("hand", {**deals.hand_request(hand(script)), "include_phh": True, **table})
    assert (refusal["errors"][0]["pointer"], cause in refusal["detail"]) == ("/include_phh", True)


def test_unequal_antes_heads_up_read_back():
    request = deals.hand_request(hand("1 bring_in, 2 fold", (500, 500)))
    request["seats"][1]["ante"] = 7
    text = ask("hand", {**request, "include_phh": True})["phh"]
    assert deque(HandHistory.loads(text), 1)[0].stacks == [507, 493]
    assert ask("audit", {"phh": text})["correct"]
