import pytest

from studfloor.poker import DECK, UNSEEN, NotACardError, parse_cards


@pytest.mark.parametrize(
    "typed",
    [
        "As Td",
        "as,td",
        "AS 10D",
        "AsTd",
        "as10d",
        " A♠  10♦ ",
        "A♠\ufe0f;T♢",
        "A s\u00a01\u200b0 d",
        "[As] [Td]",
        "As-Td",
        "\uff21\uff53 \uff11\uff10\uff44",
        [" as", "10♦\ufe0f"],
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert repr(parse_cards(typed)) == "(As, Td)"


def test_every_card_reads_back_from_its_own_text():
    assert parse_cards("".join(map(repr, DECK))) == DECK
    assert len(set(DECK)) == 52


def test_two_question_marks_are_an_unseen_card():
    assert parse_cards("????7d") == (UNSEEN, UNSEEN, *parse_cards("7d"))


@pytest.mark.parametrize(
    ("typed", "word"),
    [("As Kx", "Kx"), ("1s", "1s"), ("11h", "11h"), ("As K", "K"), (["A", "s"], "A"), ("?", "?")],
)
def test_the_word_that_is_no_card_is_named(typed, word):
    with pytest.raises(NotACardError) as error:
        parse_cards(typed)
    assert error.value.args == (word,)
