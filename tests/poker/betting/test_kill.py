"""Stakes are 10/20 with an ante of 1, so a half kill is played at 15/30."""

import pytest

from studfloor.poker import (
    Board,
    IllegalActionError,
    Showdown,
    ShowdownSeat,
    bet_limit,
    replay,
    rules_for,
    settle,
    third_street,
)
from studfloor.poker.betting.kill import next_kill
from tests.support import DEAL, STAKES, cards, checked_down, faults, hand, legal_in_short, said

RULES = rules_for()
HALF = STAKES._replace(kill="half")
DEEP = (500, 500, 500)


def killed(script, stacks=DEEP, stakes=HALF, rules=RULES, **more):
    return replay(hand(script, stacks, stakes=stakes, killer=2, **more), rules)


@pytest.mark.parametrize(
    ("script", "stacks", "turn"),
    [
        ("", DEEP, "3: fold, call 15, raise 30"),
        ("3 call, 1 call", DEEP, "2: fold, check, raise 30"),
        ("3 raise, 1 raise, 2 raise", DEEP, "3: fold, call 60"),
        ("3 call, 1 call, 2 check", DEEP, "2: fold, check, bet 15"),
        (f"3 call, 1 call, 2 check, {checked_down((2, 3, 1), 1)}", DEEP, "2: fold, check, bet 30"),
        ("", (500, 5, 500), "3: fold, call 15, raise 30"),
        ("", (500, 1, 500), "3: fold, call 15, raise 30"),
        ("3 fold", (500, 5, 500), "1: fold, call 4"),
        ("", (500, 500, 1), "1: fold, call 15, raise 30"),
    ],
)
def test_the_post_is_the_first_bet_and_the_killer_acts_last(script, stacks, turn):
    found = killed(script, stacks).turn
    assert f"{found.seat}: {legal_in_short(found)}" == turn


def test_a_killed_hand_is_explained():
    assert said(killed("", (500, 5, 500)).findings, RULES) == [
        "Only 4 of the 15 kill has been wagered, but the others enter for all of it.",
        "Seat 3 is to act, and may fold, call 15 or raise to 30.",
        "With a half kill, this hand is played at 15 and 30.",
        "Seat 2 posts the kill of 15 as the first full bet, so there is no bring-in, and the action starts with seat 3.",
        "Third street takes the small bet, 15.",
    ]


def test_with_one_stack_after_the_antes_nothing_is_posted():
    assert [seat.contributed for seat in killed("", (1, 500)).seats] == [1, 1]


def test_a_post_that_nobody_calls_goes_back():
    assert killed("3 fold, 1 fold").settlement.refunds == ((2, 15),)


def test_the_round_begins_before_the_post_puts_the_killer_all_in():
    rules, war = rules_for(rulebook="wsop_live", max_raises=1), "3 raise"
    assert legal_in_short(killed(war, (500, 5, 500), rules=rules).turn) == "fold, call 30"
    assert legal_in_short(killed(war, (500, 1, 500), rules=rules).turn) == "fold, call 30, raise 45"


def test_the_low_card_does_not_bring_in():
    with pytest.raises(IllegalActionError) as refused:
        killed("1 bring_in")
    assert refused.value.reason.rule == "kill.post"


def test_a_killer_whose_hand_is_dead_has_posted():
    assert [seat.contributed for seat in killed("2 dead, 3 call").seats] == [1, 16, 16]


@pytest.mark.parametrize(
    ("kill", "chip", "sizes"),
    [
        ("third", 1, (7, 20)),
        ("third", 5, (10, 20)),
        ("half", 1, (8, 23)),
        ("half", 5, (10, 25)),
        ("full", 5, (10, 30)),
    ],
)
def test_a_killed_limit_is_rounded_up_to_a_whole_chip(kill, chip, sizes):
    stakes = STAKES._replace(small_bet=5, big_bet=15, bring_in=0, ante=0, kill=kill)
    limits = [bet_limit(street, stakes, RULES, killer=1, chip=chip).limit for street in (3, 7)]
    assert tuple(limits) == sizes
    assert bet_limit(3, stakes, RULES, chip=chip).limit == 5


def test_no_card_decides_who_opens():
    boards = [Board(1, cards("2c")), Board(4, cards("9d")), Board(6, cards("Kh"), all_in=True)]
    third = third_street(boards, RULES, HALF, killer=4)
    assert (third.opening.order, third.opening.forced, third.kill_post) == ((1, 4), False, 15)


# Seat 2 scoops against seat 1, and splits with seat 3.
@pytest.mark.parametrize(
    ("deal", "game", "kill_pot", "killer"),
    [
        (DEAL[:2], "stud8", None, 2),
        (DEAL[:2], "stud8", 102, 2),
        (DEAL[:2], "stud8", 103, None),
        ((DEAL[2], DEAL[1]), "stud8", None, None),
    ],
)
def test_a_scoop_of_enough_before_rake_kills_the_next_hand(deal, game, kill_pot, killer):
    script = "1 complete, 2 call, 2 check, 1 check, 2 bet, 1 call, 2 bet, 1 call, 2 check, 1 check"
    record = hand(script, (500, 500), deal, HALF._replace(kill_pot=kill_pot), rake=5)
    assert replay(record, rules_for(game)).kill.seat == killer


def test_the_least_pot_that_kills_is_five_ordinary_big_bets():
    assert killed("3 fold, 1 fold").kill.kill_pot == 100


@pytest.mark.parametrize("game", ["stud8", "stud"])
def test_without_a_kill_nobody_kills(game):
    assert replay(hand("1 complete, 2 fold, 3 fold"), rules_for(game)).kill is None


def test_a_one_third_kill_plays_15_and_30_at_20_and_40():
    stakes = STAKES._replace(small_bet=15, big_bet=30, kill="third")
    assert said(killed("", stakes=stakes).findings, RULES)[0] == (
        "With a one-third kill, this hand is played at 20 and 40."
    )


def test_limits_that_were_rounded_up_say_so():
    stakes = STAKES._replace(small_bet=5, big_bet=10, kill="half")
    assert said(killed("", stakes=stakes).findings, RULES)[0] == (
        "With a half kill, this hand is played at 8 and 15, rounded up to whole chips."
    )


class TestLegUp:
    """Stud high. Seat 1 brings in, and seat 2 has the best hand unless seat 1 ties it."""

    STUD = rules_for("stud")
    TIED = (
        "Kc Ks 2c 7d 9c Jc 4h",
        "Kh Kd 2s 7h 9d Jd 4s",
        DEAL[2].replace("2s", "2h").replace("4d", "5d"),
    )
    A_FULL_BET = "1 bring_in, 2 complete, 3 fold, 1 call, 2 bet 10, 1 fold"
    A_STEAL = "1 bring_in, 2 complete, 3 fold, 1 fold"

    def after(self, script, stakes=HALF, **more):
        kill = replay(hand(script, stakes=stakes, **more), self.STUD).kill
        (text,) = said([kill], self.STUD)
        assert kill.leg_up is None or f"eat {kill.leg_up} " in text
        return kill.leg_up, kill.seat

    @pytest.mark.parametrize(
        ("script", "leg_up", "expected"),
        [
            (A_STEAL, None, (2, None)),
            (A_FULL_BET, None, (2, None)),
            (A_FULL_BET, 1, (2, None)),
            (A_FULL_BET, 2, (2, 2)),
            (A_STEAL, 2, (2, None)),
            ("1 bring_in, 2 raise, 3 raise, 1 fold, 2 raise, 3 fold", 2, (2, 2)),
        ],
    )
    def test_any_pot_gives_a_leg_up_and_a_second_with_a_full_bet_kills(
        self, script, leg_up, expected
    ):
        assert self.after(script, leg_up=leg_up) == expected

    @pytest.mark.parametrize(("kill_pot", "killer"), [(9, 2), (10, None)])
    def test_the_rooms_own_least_pot_replaces_the_full_bet(self, kill_pot, killer):
        assert self.after(self.A_STEAL, HALF._replace(kill_pot=kill_pot), leg_up=2) == (2, killer)

    def test_an_ante_is_no_part_of_the_bet_that_must_be_won(self):
        for dead in (False, True):
            more = {"leg_up": 2, "short_ante_wins_all": dead}
            assert self.after(self.A_STEAL, HALF._replace(ante=9), **more) == (2, None)
            assert self.after(self.A_FULL_BET, HALF._replace(ante=9), **more) == (2, 2)

    def test_a_killer_who_wins_anything_kills_again_and_one_who_loses_does_not(self):
        assert self.after("3 fold, 1 fold", killer=2) == (2, 2)
        assert self.after("3 raise, 1 fold, 2 fold", killer=2, leg_up=2) == (3, None)

    @pytest.mark.parametrize(("leg_up", "kept"), [(None, None), (1, 1), (3, None)])
    def test_a_split_gives_no_leg_up_and_keeps_one(self, leg_up, kept):
        script = f"1 bring_in, 2 call, 3 fold, {checked_down((1, 2))}"
        assert self.after(script, deal=self.TIED, leg_up=leg_up) == (kept, None)

    def test_a_pot_that_holds_nothing_is_still_won(self):
        no_ante = HALF._replace(ante=0)
        assert self.after("3 fold, 1 fold", no_ante, killer=2) == (2, 2)
        assert self.after("1 bring_in, 2 fold, 3 fold", no_ante, leg_up=1) == (1, None)

    def test_a_killer_who_splits_kills_again(self):
        script = f"3 fold, 1 call, 2 check, {checked_down((1, 2))}"
        assert self.after(script, deal=self.TIED, killer=2) == (2, 2)

    @pytest.mark.parametrize(
        ("stakes", "game", "seat", "cause"),
        [
            (STAKES, "razz", 2, "NO_KILL"),
            (HALF, "stud", 9, "NO_SUCH_SEAT"),
            (HALF, "stud8", 2, "NO_LEG_UP"),
        ],
    )
    def test_a_leg_up_needs_a_one_way_kill_game_and_a_seat(self, stakes, game, seat, cause):
        record = hand(stakes=stakes, leg_up=seat)
        assert faults(replay, record, rules_for(game))[0][:2] == (cause, "leg_up")


@pytest.mark.parametrize(
    ("stakes", "killer", "cause"), [(STAKES, 2, "NO_KILL"), (HALF, 9, "NO_SUCH_SEAT")]
)
def test_a_killer_needs_a_kill_and_a_seat(stakes, killer, cause):
    assert faults(replay, hand(stakes=stakes, killer=killer), RULES)[0][:2] == (cause, "killer")
    boards = [Board(1, cards("2c")), Board(2, cards("9d"))]
    assert faults(third_street, boards, RULES, stakes, killer=killer)[0][:2] == (cause, "killer")


def test_the_post_opened_the_street_so_one_who_is_skipped_still_acts():
    assert killed("1 call!").turn.seat == 3


@pytest.mark.parametrize(("wagered", "kills"), [(14, None), (15, 1)])
def test_in_a_killed_hand_a_second_win_needs_a_full_bet_at_the_raised_limit(wagered, kills):
    seats = [ShowdownSeat(n, (), 1 + wagered, folded=n > 1) for n in (1, 2)]
    settlement = settle(Showdown(seats), rules_for("razz"))
    assert next_kill(settlement, HALF, killer=2, leg_up=1).seat == kills
