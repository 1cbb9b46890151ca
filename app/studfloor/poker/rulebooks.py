"""The options, and those in force for a game under a book. No rule branches on a book's name."""

from collections.abc import Container
from functools import lru_cache
from typing import Any, Literal, get_args

from msgspec import structs

from ..books import DEFAULT_RULEBOOK as DEFAULT_RULEBOOK
from ..books import RULEBOOKS as RULEBOOKS
from ..books import Book
from .faults import Cause, Fault, RefusalError
from .games import DEFAULT_GAME, GAMES, Game
from .value import Value

REVISION = 1  # saved links hold it
MOST_RAISES = 500


class Rules(Value, cache_hash=True):
    """A game under a rulebook. The fields after `book` are the options, at Robert's values."""

    game: Game
    book: Book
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

    @property
    def rulebook(self) -> str:
        return self.book.name


USUAL_OPTIONS = {f.name: f.default for f in structs.fields(Rules) if not f.required}
OPTIONS = tuple(USUAL_OPTIONS)
COUNTED_OPTIONS = {"low_qualifier": range(5, 14), "max_raises": range(MOST_RAISES + 1)}
OPTION_VALUES: dict[str, tuple[Any, ...]] = {
    option: (*COUNTED_OPTIONS[option], None)
    if option in COUNTED_OPTIONS
    else get_args(Rules.__annotations__[option]) or (False, True)
    for option in OPTIONS
}
_UNCAPPED = ("max_raises", "heads_up_uncapped", "open_pair_big_bet")
UNUSED_IN_STRUCTURE = {"spread": ("open_pair_big_bet",), "pot": _UNCAPPED, "no_limit": _UNCAPPED}
_UNUSED_WHILE = {
    ("max_raises", None): ("heads_up_uncapped",),
    ("odd_chip_low", "lowest_card"): ("odd_chip_low_ace",),
    ("odd_chip_tie", "position"): ("odd_chip_cards", "odd_chip_low", "odd_chip_low_ace"),
}


def book_for(rulebook: str | Book) -> Book:
    """Only our books are known by name. A room's is passed whole."""
    if isinstance(rulebook, Book):
        return rulebook
    if rulebook not in RULEBOOKS:
        raise RefusalError(Fault(Cause.UNKNOWN_RULE, ("rules",), option="rulebook", value=rulebook))
    return RULEBOOKS[rulebook]


@lru_cache(maxsize=256)
def rules_for(
    game: str = DEFAULT_GAME, rulebook: str | Book = DEFAULT_RULEBOOK, **overrides: object
) -> Rules:
    """The options in force. An override of an option that the game settles has no effect."""
    allowed: dict[str, Container[object]] = {"game": GAMES, **OPTION_VALUES}
    for name, value in {"game": game, **overrides}.items():
        if value not in allowed.get(name, ()):
            raise RefusalError(Fault(Cause.UNKNOWN_RULE, ("rules",), option=name, value=value))
    book = book_for(rulebook)
    options: dict[str, Any] = {**stated_options(book, game), **overrides}
    options.update(GAMES[game].fixed)
    return Rules(GAMES[game], book, **options)


def stated_options(book: Book, game: str) -> dict[str, Any]:
    """As the book has them for that game, before the game settles any."""
    return {**USUAL_OPTIONS, **book.options, **book.in_game.get(game, {})}


def house_options(rules: Rules) -> list[str]:
    """The options in which these rules depart from their rulebook."""
    return departures(rules, rules.book)


def digested_options(rules: Rules) -> list[str]:
    """Those that the book's name does not vouch for. A room may change its book at any time."""
    return departures(rules, DEFAULT_RULEBOOK if rules.book.own else rules.book)


def departures(rules: Rules, rulebook: str | Book) -> list[str]:
    theirs = rules_for(rules.game.name, rulebook)
    return [option for option in OPTIONS if getattr(rules, option) != getattr(theirs, option)]


def unused_options(rules: Rules, structure: str) -> dict[str, str | None]:
    """Those that can bear on no ruling, each with the option to blame, or None for the game."""
    game = rules.game
    in_game = [*dict(game.fixed), *UNUSED_IN_STRUCTURE.get(structure, ())]
    if not game.plays_low:
        in_game += ["odd_chip_low", "odd_chip_low_ace"]
    if not (game.plays_low and game.plays_high):
        in_game.append("both_ways_tie")
    by_option: dict[str, str | None] = {
        option: other
        for (other, value), options in _UNUSED_WHILE.items()
        if getattr(rules, other) == value
        for option in options
    }
    return by_option | dict.fromkeys(in_game)


@lru_cache(maxsize=256)
def idle_options(rules: Rules, structure: str, /, **overrides: object) -> dict[str, str | None]:
    """Those of `unused_options` that a request or the room changed."""
    game, unused = rules.game, unused_options(rules, structure)
    usual, settled = stated_options(rules.book.ours, game.name), dict(game.fixed)
    wanted = {**stated_options(rules.book, game.name), **overrides}
    return {
        option: unused[option]
        for option in OPTIONS
        if option in unused
        and wanted[option] != settled.get(option, usual[option])
        and (option in overrides or wanted[option] != usual[option])
    }
