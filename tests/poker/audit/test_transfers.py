from random import Random

from msgspec.structs import astuple

from studfloor.poker.audit.transfers import fewest_transfers


def fewest_by_trying_everything(balances):
    balances = [balance for balance in balances if balance]
    if not balances:
        return 0
    first, *rest = balances
    return 1 + min(
        fewest_by_trying_everything([*rest[:i], other + first, *rest[i + 1 :]])
        for i, other in enumerate(rest)
        if other * first < 0
    )


def test_debts_that_pair_off_are_not_chained():
    assert [astuple(t) for t in fewest_transfers({1: 5, 2: 3, 3: -3, 4: -5})] == [
        (1, 4, 5),
        (2, 3, 3),
    ]


def test_transfers_square_every_seat_in_the_fewest_payments():
    rng = Random(2)
    for _ in range(400):
        overpaid = {seat: rng.randint(-5, 5) for seat in range(1, rng.randint(2, 9))}
        left = {**overpaid, None: -sum(overpaid.values())}
        transfers = fewest_transfers(overpaid)
        assert len(transfers) == fewest_by_trying_everything(left.values())
        for payer, payee, amount in map(astuple, transfers):
            assert min(left[payer], -left[payee]) >= amount > 0
            left[payer] -= amount
            left[payee] += amount
        assert not any(left.values())
