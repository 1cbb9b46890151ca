import json
from pathlib import Path

import pytest

from studfloor.poker import DECK, NotACardError, parse_cards

# The tablet page reads the same grammar, and is tested on the same cases.
GRAMMAR = json.loads((Path(__file__).parents[2] / "cases/typed-cards.json").read_text())


@pytest.mark.parametrize("case", GRAMMAR, ids=lambda case: ascii(case["typed"]))
def test_cards_are_read_as_people_type_them_or_the_stray_word_is_named(case):
    try:
        read = {"cards": " ".join(map(repr, parse_cards(case["typed"])))}
    except NotACardError as error:
        read = {"stray": error.args[0]}
    assert {"typed": case["typed"], **read} == case


def test_each_item_of_a_list_is_read_apart():
    assert repr(parse_cards([" as", "10♦\ufe0f"])) == "(As, Td)"
    with pytest.raises(NotACardError, match="A"):
        parse_cards(["A", "s"])


def test_every_card_reads_back_from_its_own_text():
    assert parse_cards("".join(map(repr, DECK))) == DECK
    assert len(set(DECK)) == 52
