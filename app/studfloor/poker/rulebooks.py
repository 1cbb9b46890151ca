"""The rulebooks and their options. A rulebook is a row of data: no rule branches on its name."""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from .faults import Cause, Fault, RefusalError
from .games import DEFAULT_GAME, GAMES, Game

REVISION = 1  # saved links hold it
MOST_RAISES = 500


class Rules(NamedTuple):
    """A game under a rulebook. The fields after `rulebook` are the options, at Robert's values."""

    game: Game
    rulebook: str
    low_qualifier: int | None = 8
    bring_in_card: Literal["low", "high"] = "low"
    bring_in_option: bool = False
    board_tie: Literal["position", "suit"] = "position"
    open_pair_big_bet: bool = True
    max_raises: int | None = 3
    heads_up_uncapped: Literal["before_cap", "round_start", "never"] = "before_cap"
    odd_chip_cards: Literal["all_seven", "best_five"] = "all_seven"
    odd_chip_low: Literal["lowest_card", "highest_card"] = "lowest_card"
    both_ways_tie: Literal["whole_pot", "by_half"] = "whole_pot"
    community_leader: Literal["rerank", "sixth_street"] = "rerank"
    short_deck: Literal["use_every_card", "keep_burn_and_last"] = "use_every_card"
    all_in_hands_tabled: bool = False
    check_raise: bool = True
    odd_chip_tie: Literal["suit", "position"] = "suit"
    odd_chip_low_ace: Literal["low", "high"] = "low"


OPTIONS = tuple(Rules._field_defaults)
COUNTED_OPTIONS = {"low_qualifier": range(5, 14), "max_raises": range(MOST_RAISES + 1)}
OPTION_VALUES: dict[str, tuple[Any, ...]] = {
    option: (*COUNTED_OPTIONS[option], None)
    if option in COUNTED_OPTIONS
    else get_args(Rules.__annotations__[option]) or (False, True)
    for option in OPTIONS
}


class Rulebook(NamedTuple):
    options: Mapping[str, object]  # where it departs from the defaults in `Rules`
    policy: tuple[str, ...]  # options on which the book is silent
    in_game: Mapping[str, Mapping[str, object]] = {}


_MODERN = {
    "max_raises": 4,
    "odd_chip_cards": "best_five",
    "odd_chip_low": "highest_card",
    "community_leader": "sixth_street",
    "short_deck": "keep_burn_and_last",
}
_TOURNAMENT = {
    **_MODERN,
    "open_pair_big_bet": False,
    "heads_up_uncapped": "never",
    "all_in_hands_tabled": True,
}

DEFAULT_RULEBOOK = "roberts"
RULEBOOKS = {
    "roberts": Rulebook({}, policy=("bring_in_option", "odd_chip_low_ace")),
    "wsop_live": Rulebook(
        {**_MODERN, "heads_up_uncapped": "round_start"},
        policy=("bring_in_option", "community_leader", "odd_chip_low_ace"),
    ),
    "wsop_tournament": Rulebook(
        _TOURNAMENT,
        policy=("bring_in_option", "community_leader", "short_deck", "odd_chip_low_ace"),
        in_game={"stud": {"board_tie": "suit"}},
    ),
    "tda": Rulebook(
        {**_TOURNAMENT, "board_tie": "suit", "both_ways_tie": "by_half"},
        policy=("bring_in_option", "max_raises", "both_ways_tie", "odd_chip_low_ace"),
    ),
}


@lru_cache(maxsize=256)
def rules_for(
    game: str = DEFAULT_GAME, rulebook: str = DEFAULT_RULEBOOK, **overrides: object
) -> Rules:
    """The options in force. An override of an option that the game settles has no effect."""
    allowed: dict[str, Container[object]] = {"game": GAMES, "rulebook": RULEBOOKS, **OPTION_VALUES}
    for name, value in {"game": game, "rulebook": rulebook, **overrides}.items():
        if value not in allowed.get(name, ()):
            raise RefusalError(Fault(Cause.UNKNOWN_RULE, ("rules",), option=name, value=value))
    book = RULEBOOKS[rulebook]
    options: dict[str, Any] = {**book.options, **book.in_game.get(game, {}), **overrides}
    options.update(GAMES[game].fixed)
    return Rules(GAMES[game], rulebook, **options)


def house_options(rules: Rules) -> list[str]:
    """The options in which these rules depart from their rulebook."""
    book = rules_for(rules.game.name, rules.rulebook)
    return [option for option in OPTIONS if getattr(rules, option) != getattr(book, option)]
