from random import Random

import pytest
from msgspec.structs import astuple

from harness import deals
from studfloor.poker import (
    DECK,
    Hand,
    HandSeat,
    IllegalActionError,
    LastCard,
    Move,
    replay,
    rules_for,
)
from tests.support import (
    CALLED_AROUND,
    DEAL,
    STAKES,
    actions,
    card,
    checked_down,
    faults,
    hand,
    said,
)

RULES = rules_for()
TO_SEVENTH = f"{CALLED_AROUND}, {checked_down((2, 3, 1), 3)}"
TO_SHOWDOWN = f"{CALLED_AROUND}, {checked_down((2, 3, 1))}"


def dealt(*counts):
    return [" ".join(held.split()[:count]) for held, count in zip(DEAL, counts, strict=False)]


def face_down(held):
    return f"?? ?? {held[6:17]} ??"


HIDDEN = [face_down(held) for held in DEAL]


def test_mid_street_the_pots_count_each_wager_and_split_at_each_all_in():
    standing = replay(hand("1 bring_in, 2 complete, 3 call, 4 fold", (500, 500, 6, 500)), RULES)
    assert standing.pots == ((17, (1, 2, 3)), (5, (1, 2)))
    assert tuple(map(astuple, standing.seats)) == (
        (1, 496, 3, 4, False, False, False),
        (2, 489, 10, 11, False, False, False),
        (3, 0, 5, 6, False, False, True),
        (4, 499, 0, 1, True, False, False),
    )
    assert said(standing.findings, RULES)[:2] == [
        "Seat 1 has the lowest door card, the two of clubs, and must bring in.",
        "Third street takes the small bet, 10.",
    ]


def test_a_hand_that_everyone_folds_ends_on_that_street():
    standing = replay(
        hand(CALLED_AROUND + ", 2 bet, 3 fold, 1 fold", deal=dealt(4, 4, 4), rake=1), RULES
    )
    assert (standing.status, standing.street, standing.show_order) == ("complete", 4, ())
    assert standing.pots == ((12, (2,)),)
    assert (standing.settlement.payouts, standing.settlement.refunds) == (((2, 11),), ((2, 10),))
    assert [(seat.stack, seat.wager) for seat in standing.seats] == [(496, 0), (507, 0), (496, 0)]


class TestCardsOwed:
    @pytest.mark.parametrize(
        ("script", "deal", "street", "counts"),
        [
            ("", dealt(0, 2, 3), 3, ((2, 1), (1, 3))),
            ("", ["?? ?? ??"] * 3, 3, ((2, 1), (3, 1), (1, 1))),
            (CALLED_AROUND, dealt(3, 4, 3), 4, ((3, 1), (1, 1))),
            (CALLED_AROUND, [*dealt(4, 4), "As 3d 8h ??"], 4, ((3, 1),)),
            ("1 bring_in, 2 fold, 3 call", dealt(3, 3, 3), 4, ((3, 1), (1, 1))),
            (TO_SEVENTH, dealt(6, 7, 6), 7, ((3, 1), (1, 1))),
            (TO_SEVENTH, ["9s 9d 2c 5d 6h Jc", *dealt(6, 6, 6)[1:]], 7, ((2, 1), (3, 1), (1, 1))),
        ],
    )
    def test_the_dealer_is_asked_for_them_in_dealing_order(self, script, deal, street, counts):
        standing = replay(hand(script, deal=deal, button=1), RULES)
        assert (standing.status, standing.street, standing.turn) == ("dealing", street, None)
        assert astuple(standing.needed)[:3] == (street, counts, False)

    def test_the_explanation_says_whose_they_are(self):
        assert said(replay(hand(deal=dealt(0, 2, 3)), RULES).findings, RULES) == [
            "For third street the dealer owes 3 cards for seat 1 and 1 card for seat 2.",
            "Deal face down, one at a time, to seat 1, then face up to seats 1 and 2.",
        ]

    def test_an_action_on_a_street_without_its_upcards_is_refused(self):
        assert faults(replay, hand(CALLED_AROUND + ", 2 check", deal=dealt(4, 4, 3)), RULES) == [
            ("UPCARDS_MISSING", "seats/2/cards", {"seat": 3, "street": 4})
        ]

    @pytest.mark.parametrize(
        ("deal", "seats"), [(dealt(3, 2, 3), [2]), (["?? ?? ??"] * 3, [1, 2, 3])]
    )
    def test_so_is_one_on_third_street(self, deal, seats):
        assert [
            fault[2]["seat"] for fault in faults(replay, hand("1 fold", deal=deal), RULES)
        ] == seats

    def test_seventh_street_may_be_bet_without_its_down_cards(self):
        assert replay(hand(TO_SEVENTH + ", 2 bet", deal=dealt(6, 6, 6)), RULES).turn.seat == 3
        assert replay(hand(TO_SHOWDOWN, deal=dealt(6, 6, 6)), RULES).status == "showdown"

    def test_all_in_hands_are_dealt_out_with_the_uncalled_bet_returned(self):
        standing = replay(hand("1 complete, 2 call, 3 fold", (500, 5, 500), dealt(5, 5, 3)), RULES)
        assert (standing.status, standing.street, standing.needed.counts) == (
            "dealing",
            6,
            ((1, 1), (2, 1)),
        )
        assert (standing.pots, standing.seats[0].stack) == (((11, (1, 2)),), 495)

    @pytest.mark.parametrize(("count", "street"), [(0, 3), (6, 7)])
    def test_with_one_stack_after_the_antes_there_is_no_betting(self, count, street):
        assert astuple(replay(hand("", (1, 500), dealt(count, count)), RULES))[:2] == (
            "dealing",
            street,
        )
        assert astuple(replay(hand("", (1, 500)), RULES))[:2] == ("complete", 7)

    @pytest.mark.parametrize(("folds", "stub"), [(0, 1), (1, 4), (2, 7), (3, None)])
    def test_a_short_deck_is_foreseen(self, folds, stub):
        table = [HandSeat(n + 1, DECK[n * 6 : n * 6 + 6], 4) for n in range(8)]
        script = ", ".join(
            ["1 bring_in"] + [f"{n} {'fold' if n <= folds + 1 else 'call'}" for n in range(2, 9)]
        )
        findings = replay(Hand(STAKES, table, actions(script)), RULES).findings
        assert [(f.live, f.stub) for f in findings if isinstance(f, LastCard)] == [
            (8 - folds, stub)
        ] * bool(stub)


class TestUnseenDoorCard:
    DEAL = ("?? ?? ??", *DEAL[1:3])

    def test_it_is_passed_over(self):
        standing = replay(hand("3 bring_in", deal=self.DEAL), RULES)
        assert standing.turn.seat == 1
        assert said(standing.findings, RULES)[0].startswith(
            "The door card is unseen at seat 1, and is passed over"
        )

    @pytest.mark.parametrize("move", ["bring_in", "complete"])
    def test_unless_that_seat_brought_in(self, move):
        standing = replay(hand(f"1 {move}, 2 fold, 3 fold", deal=self.DEAL), RULES)
        assert standing.status == "complete"
        assert said(standing.findings, RULES)[0].startswith(
            "The door card of seat 1 is unseen, so its bring-in stands."
        )

    @pytest.mark.parametrize(
        ("script", "stack"), [("1 fold", 500), ("2 bring_in", 500), ("1 bring_in", 1)]
    )
    def test_it_excuses_no_other_opening(self, script, stack):
        with pytest.raises(IllegalActionError) as error:
            replay(hand(script, (stack, 500, 500), self.DEAL), RULES)
        assert error.value.turn.seat == 3


class TestShowdown:
    def test_the_best_board_shows_first_when_nobody_bet(self):
        standing = replay(hand(TO_SHOWDOWN, deal=[DEAL[0], *HIDDEN[1:]]), RULES)
        assert (standing.status, standing.street, standing.show_order) == ("showdown", 7, (2, 3, 1))
        assert astuple(standing.needed)[:3] == (7, ((2, 3), (3, 3)), True)
        assert said(standing.findings, RULES) == [
            "Seats 2, 3 and 1 show in that order: clockwise from seat 2, the best board.",
            "Still to be shown or mucked: 3 cards for seat 2 and 3 cards for seat 3.",
        ]

    def test_the_last_to_raise_on_seventh_shows_first(self):
        standing = replay(hand(TO_SEVENTH + ", 2 bet, 3 raise, 1 call, 2 call"), RULES)
        assert (standing.status, standing.show_order) == ("complete", (3, 1, 2))
        assert said(standing.findings, RULES) == [
            "Seats 3, 1 and 2 show in that order: clockwise from seat 3, the last to bet or raise."
        ]

    def test_side_pot_players_show_before_one_all_in_for_less(self):
        standing = replay(hand(CALLED_AROUND + ", 3 bet, 1 call", (14, 4, 500)), RULES)
        assert said(standing.findings, RULES) == [
            "Seats 3, 1 and 2 show in that order: side pots first, then clockwise from seat 2, the best board."
        ]

    @pytest.mark.parametrize(("button", "order"), [(None, (1, 2, 3)), (1, (2, 3, 1))])
    def test_with_no_board_seen_the_order_is_that_of_the_deal(self, button, order):
        assert (
            replay(hand("", (1, 1, 1), ["?? " * 7] * 3, button=button), RULES).show_order == order
        )

    def test_a_winner_who_mucks_loses(self):
        standing = replay(hand(TO_SHOWDOWN + ", 2 muck @7"), RULES)
        assert standing.settlement.payouts == ((1, 6), (3, 6))
        assert [seat.mucked for seat in standing.seats] == [False, True, False]

    def test_the_last_hand_unmucked_need_not_show(self):
        standing = replay(hand(TO_SHOWDOWN + ", 2 muck, 3 muck", deal=HIDDEN), RULES)
        assert (standing.street, standing.settlement.payouts) == (7, ((1, 12),))

    def test_the_last_to_muck_had_already_won_the_side_pot(self):
        script = CALLED_AROUND + ", 4 call, 2 bet, 3 call, 3 muck, 2 muck"
        assert replay(hand(script, (4, 14, 14, 4), HIDDEN), RULES).pots == (
            (16, (1, 4)),
            (20, (2,)),
        )
        settlement = replay(hand(script, (4, 14, 14, 4)), RULES).settlement
        assert settlement.payouts == ((2, 20), (4, 16))
        assert said(settlement.findings, RULES)[:2] == [
            "Seat 2 had already won side pot 1 before mucking, and is paid.",
            "Side pot 1 holds 20, for seat 2.",
        ]

    @pytest.mark.parametrize(("rulebook", "leader"), [("roberts", 3), ("tda", 2)])
    def test_a_community_card_is_everyones_seventh(self, rulebook, leader):
        rules, deal = rules_for(rulebook=rulebook), [*dealt(6, 6), "As 3d 8h 7s 5s 4d"]
        record = hand(TO_SEVENTH, deal=deal, community=card("6s"))
        assert replay(record, rules).turn.seat == leader
        all_in = replay(hand("", (1, 1, 1), deal, community=card("6s")), rules)
        assert (all_in.show_order[0], all_in.settlement.payouts) == (leader, ((3, 3),))


class TestAntes:
    @staticmethod
    def anted(antes, stacks, script):
        record = hand(script, stacks)
        return replay(
            record._replace(
                seats=[s._replace(ante=a) for s, a in zip(record.seats, antes, strict=True)]
            ),
            RULES,
        )

    def test_one_seat_anteing_for_the_table_makes_no_side_pot(self):
        assert self.anted((0, 0, 6), (500,) * 3, "").pots == ((6, (1, 2, 3)),)
        assert self.anted((0, 0, 6), (500,) * 3, TO_SHOWDOWN).pots == ((15, (1, 2, 3)),)

    def test_a_seat_short_of_the_ante_wins_only_what_it_covers(self):
        assert self.anted((5, 5, 5), (2, 500, 500), "").pots == ((6, (1, 2, 3)), (6, (2, 3)))
        assert self.anted((2, 5, 5), (2, 5, 5), "").pots == ((6, (1, 2, 3)), (6, (2, 3)))


def test_a_history_may_have_the_last_stack_check_once():
    script = CALLED_AROUND + ", 2 fold, 3 check_or_call"
    assert replay(hand(script, (4, 500, 500)), RULES).played[-1].move is Move.FOLD
    with pytest.raises(IllegalActionError):
        replay(hand(script + ", 3 check_or_call", (4, 500, 500)), RULES)


def test_a_hand_is_paid_in_its_own_chips():
    stakes = STAKES._replace(ante=5, bring_in=10)
    assert replay(hand(TO_SHOWDOWN, stakes=stakes, chip=5), RULES).settlement.payouts == (
        (2, 25),
        (3, 20),
    )


def test_five_hundred_raises_are_refereed():
    assert astuple(replay(deals.raising_war(Random(1), 500), RULES).turn.legal[-1]) == (
        Move.RAISE,
        5010,
        None,
    )


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (hand(stacks=(500, 0)), [("NO_CHIPS", "seats/1/starting_stack")]),
        (hand(stakes=STAKES._replace(bring_in=0)), [("NOT_POSITIVE", "stakes/bring_in")]),
        (hand(stakes=STAKES._replace(bring_in=11)), [("BRING_IN_TOO_LARGE", "stakes/bring_in")]),
        (hand("7 fold"), [("NO_SUCH_SEAT", "actions/0/seat")]),
        (hand(deal=dealt(6, 7, 6), community=card("Ac")), [("TOO_MANY_CARDS", "seats/1/cards")]),
        (hand(deal=[DEAL[0], DEAL[1], "9s"]), [("CARD_TWICE", "seats/2/cards")]),
        (
            hand(stacks=(500, 501), chip=2, rake=1),
            [("NOT_IN_CHIPS", where) for where in ("rake", "stakes/bring_in", "stakes/ante")]
            + [("SEAT_NOT_IN_CHIPS", "seats/1/starting_stack")],
        ),
    ],
)
def test_an_impossible_hand_is_refused(record, expected):
    assert [fault[:2] for fault in faults(replay, record, RULES)] == expected


def test_a_call_after_a_raise_adds_only_the_difference():
    standing = replay(hand("1 bring_in, 2 complete, 3 fold, 1 call"), RULES)
    assert (astuple(standing)[:2], [seat.contributed for seat in standing.seats]) == (
        ("betting", 4),
        [11, 11, 1],
    )


@pytest.mark.parametrize(("button", "leader"), [(None, 1), (1, 2)])
def test_tied_boards_act_and_show_from_the_button(button, leader):
    deal = ("2h 3h Kc 7d 9c Jc 4h", "2s 3s Ks 7h 9d Jd 4s")
    assert (
        replay(hand("1 bring_in, 2 call", (500, 500), deal, button=button), RULES).turn.seat
        == leader
    )
    assert replay(hand("", (1, 1), deal, button=button), RULES).show_order[0] == leader


def test_a_board_that_is_partly_unseen_does_not_lead_the_showing():
    deal = [DEAL[0], "Ts Td Kh Kd ?? 4s 3h"]
    assert replay(hand("", (1, 1), deal), RULES).show_order == (1, 2)


def test_one_side_pot_player_left_still_shows_first():
    standing = replay(hand(CALLED_AROUND + ", 3 bet, 1 call, 1 muck", (14, 4, 500)), RULES)
    assert (standing.show_order, standing.findings[0].side_pots) == ((3, 2), True)
    assert astuple(standing.played[-1]) == (1, Move.MUCK, None, None, False)
    assert standing.showdown.muck_order == (1,)


def test_of_three_who_muck_only_the_last_keeps_the_side_pot():
    script = CALLED_AROUND + ", 4 call, 2 bet, 3 call, 4 call, 2 muck, 4 muck, 3 muck"
    assert replay(hand(script, (4, 14, 14, 14)), RULES).settlement.payouts == ((1, 16), (3, 30))


def test_only_the_part_of_an_ante_beyond_the_others_is_dead():
    assert TestAntes.anted((1, 1, 6), (500,) * 3, TO_SHOWDOWN).pots == ((17, (1, 2, 3)),)


def test_a_short_deck_is_not_mentioned_before_seventh_street():
    table = [HandSeat(n + 1, DECK[n * 3 : n * 3 + 3], 4) for n in range(8)]
    script = ", ".join(["1 bring_in"] + [f"{n} call" for n in range(2, 9)])
    assert [f.rule for f in replay(Hand(STAKES, table, actions(script)), RULES).findings] == [
        "hand.deal",
        "deal.order",
    ]


def test_an_uncalled_bet_stays_in_the_pot_while_someone_may_call_it():
    assert replay(hand("1 complete, 2 call", (11, 5, 500)), RULES).pots == (
        (11, (1, 2, 3)),
        (6, (1, 3)),
    )
