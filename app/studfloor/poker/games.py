"""The games of a mixed stud table. A game is a row of data: no rule branches on its name."""

from .value import Value


class Game(Value):
    name: str
    phh_variant: str | None
    plays_high: bool
    plays_low: bool
    low_board_leads: bool  # and the ace is low on the board
    fixed: tuple[tuple[str, object], ...]  # options that the game settles, whatever the rulebook

    @property
    def splits(self) -> bool:
        """Between a high hand and a low."""
        return self.plays_high and self.plays_low


_NO_QUALIFIER = ("low_qualifier", None)
_NO_OPEN_PAIR = ("open_pair_big_bet", False)
_LOWBALL = (_NO_QUALIFIER, _NO_OPEN_PAIR, ("bring_in_card", "high"))

DEFAULT_GAME = "stud8"
GAMES = {
    game.name: game
    for game in (
        Game("stud8", "F7S/8", True, True, False, (_NO_OPEN_PAIR,)),
        Game("stud", "F7S", True, False, False, (_NO_QUALIFIER,)),
        Game("razz", "FR", False, True, True, _LOWBALL),
        Game("hilo_regular", None, True, True, True, _LOWBALL),
    )
}
