"""Showdowns rigged to tie, against a slow and plain reading of docs/rules.md."""

from collections import Counter
from itertools import combinations
from random import Random

from studfloor.poker import DropRow, high_strength, hold, low_strength, rules_for, settle
from tests.poker.showdown.test_showdown_properties import rigged_showdown
from tests.support import said


def best_fives(cards, low, rules):
    """A hand's worth one way, the greater the better, and every five cards that make it."""
    fives = {}
    for five in combinations(cards, 5):
        worth = low_strength(hold(five), rules.low_qualifier) if low else high_strength(hold(five))
        if worth is not None:
            fives.setdefault(-worth if low else worth, []).append(five)
    return max(fives.items(), default=None)


def claim(cards, fives, low, rules):
    highest = not low or rules.odd_chip_low == "highest_card"
    five_only = rules.odd_chip_cards == "best_five"
    if low:
        ace_is_low = not (highest and rules.odd_chip_low_ace == "high")
    else:
        ace_is_low = five_only and {card.rank for card in fives[0]} == {14, 2, 3, 4, 5}

    def value(card):
        rank = 1 if card.rank == 14 and ace_is_low else card.rank
        return (rank, card.suit) if highest else (-rank, -card.suit)

    return max(sorted(map(value, each), reverse=True) for each in (fives if five_only else [cards]))


def plainly_paid(showdown, pots, rules):
    shared = (showdown.community,) if showdown.community else ()
    cards = {seat.seat: seat.cards + shared for seat in showdown.seats}
    paid = Counter()

    def winners(seats, low):
        plays = rules.game.plays_low if low else rules.game.plays_high
        made = {s: best for s in seats if plays and (best := best_fives(cards[s], low, rules))}
        top = max([worth for worth, _ in made.values()], default=None)
        return {seat: fives for seat, (worth, fives) in made.items() if worth == top}

    def share(chips, tied, low):
        if rules.odd_chip_tie == "position":
            order = sorted(tied, key=lambda seat: (seat - (showdown.button or 0) - 1) % 10)
        else:
            order = sorted(tied, key=lambda s: claim(cards[s], tied[s], low, rules), reverse=True)
        for chip in range(chips):
            paid[order[chip % len(order)]] += showdown.chip

    for pot in pots:
        chips = (pot.amount - pot.rake) // showdown.chip
        highs, lows = winners(pot.eligible, False), winners(pot.eligible, True)
        if not highs:
            share(chips, lows, True)
        elif not lows or (highs.keys() == lows.keys() and rules.both_ways_tie == "whole_pot"):
            share(chips, highs, False)
        else:
            share(chips - chips // 2, highs, False)
            share(chips // 2, lows, True)
    return dict(paid)


def plain_drop(row, total, dealt_in):
    taken = row.min_players <= dealt_in <= (row.max_players or 8) and total >= row.min_pot
    return min(row.take, total) if taken else 0


def test_every_odd_chip_option_and_the_drop_pay_as_the_rules_read():
    rng, moved = Random(21), Counter()
    for _ in range(1200):
        rules = rules_for(
            rng.choice(["stud8", "stud8", "stud", "razz", "hilo_regular"]),
            odd_chip_tie=rng.choice(["suit", "suit", "position"]),
            odd_chip_low=rng.choice(["lowest_card", "highest_card", "highest_card"]),
            odd_chip_low_ace=rng.choice(["low", "high", "high"]),
            odd_chip_cards=rng.choice(["all_seven", "best_five"]),
            both_ways_tie=rng.choice(["whole_pot", "by_half"]),
        )
        showdown = rigged_showdown(rng)
        row = DropRow(
            "drop",
            showdown.chip,
            min_players=rng.randint(0, 4),
            max_players=rng.choice([None, 4, 5]),
        )
        button = rng.choice([None, *range(1, 11)])
        showdown = showdown._replace(button=button, rake=None, rake_schedule=[row])
        due = settle(showdown, rules)
        assert due.rake == plain_drop(row, due.total, len(showdown.seats))
        assert dict(due.payouts) == plainly_paid(showdown, due.pots, rules)
        for option, usual in (("odd_chip_tie", "suit"), ("odd_chip_low_ace", "low")):
            moved[option] += (
                settle(showdown, rules._replace(**{option: usual})).payouts != due.payouts
            )

        # Only the cards compared, and who lacks a low or a claim, hold for every pot alike.
        general = ("odd_chip.cards", "pot.refund", "pot.drop", "hand.community", "hand.muck")
        for finding, text in zip(due.findings, said(due.findings, rules), strict=True):
            if len(due.pots) > 1 and finding.rule not in general and " no low:" not in text:
                assert "main pot" in text or "ide pot " in text, text
    assert min(moved.values()) > 20
