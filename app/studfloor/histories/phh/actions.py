"""The `actions` of a PHH hand: what was dealt, shown and wagered."""

from typing import NamedTuple

from ...explain.messages import quoted, shown
from ...poker import Card, Move, NotACardError, parse_cards
from ...poker.betting.record import MOST_ACTIONS
from ..amounts import Money, PhhError, typed_money

_PLAIN_MOVES = {"pb": Move.BRING_IN, "cc": Move.CHECK_OR_CALL, "f": Move.FOLD}


class Step(NamedTuple):
    position: int  # in the file's own list
    player: int  # from 0
    move: Move
    to: Money | None
    street: int | None


class ActionLog:
    def __init__(self, lines: list[object], players: int, bring_in: Money) -> None:
        self.cards: list[list[Card]] = [[] for _ in range(players)]
        self.community: Card | None = None
        self.steps: list[Step] = []
        self._players = {f"p{player + 1}": player for player in range(players)}
        self._in_hand = set(range(players))
        self._bring_in = bring_in
        self._only_folds = True
        for position, line in enumerate(lines):
            if not isinstance(line, str):
                raise PhhError(f"actions[{position}] must be text, not {shown(line)}.")
            try:
                self._read(position, line.partition("#")[0].lower().split())
            except (PhhError, NotACardError) as error:
                why = (
                    error if isinstance(error, PhhError) else f"{quoted(str(error))} is not a card."
                )
                raise PhhError(f"actions[{position}], {quoted(line)}: {why}") from None
        if len(self.steps) > MOST_ACTIONS:
            raise PhhError(f"The hand has {len(self.steps)} actions; the most is {MOST_ACTIONS}.")

    def _read(self, position: int, words: list[str]) -> None:
        match words:
            case [label, code] if code in _PLAIN_MOVES:
                self._act(position, self._player(label), _PLAIN_MOVES[code])
            case ["d", "dh", label, _, *_]:
                held = self.cards[self._player(label)]
                held += parse_cards(" ".join(words[3:]))
                if len(held) > 7:
                    raise PhhError("that makes more than seven cards.")
            case [label, "cbr", amount]:
                to = typed_money(amount)
                # PokerKit lets a stack that covers no more than the bring-in "complete" all-in.
                brings_in = to <= self._bring_in and self._only_folds
                self._act(
                    position, self._player(label), Move.BRING_IN if brings_in else Move.BET, to
                )
            case [label, "sm"]:
                player = self._player(label)
                if self._in_hand != {player}:  # a winner may throw the hand away unshown
                    self._act(position, player, Move.MUCK)
            case [label, "sm", "-"]:
                self._player(label)
            case [label, "sm", *tabled]:
                self._show(self.cards[self._player(label)], parse_cards(" ".join(tabled)))
            case ["d", "db", typed]:
                cards = parse_cards(typed)
                if self.community or len(cards) != 1 or not cards[0]:
                    raise PhhError("stud has at most one community card, face up.")
                self.community = cards[0]
            case [_, *_]:
                raise PhhError("this is not an action of stud.")

    def _player(self, label: str) -> int:
        if label not in self._players:
            raise PhhError(f"the players are p1 to p{len(self._players)}.")
        return self._players[label]

    def _act(self, position: int, player: int, move: Move, to: Money | None = None) -> None:
        held = len(self.cards[player]) + bool(self.community)
        street = held if 3 <= held <= 7 and move is not Move.MUCK else None
        self.steps.append(Step(position, player, move, to, street))
        self._only_folds &= move is Move.FOLD
        if move in (Move.FOLD, Move.MUCK):
            self._in_hand.discard(player)

    def _show(self, held: list[Card], tabled: tuple[Card, ...]) -> None:
        """Shown cards may come in any order, so they only fill the places of unseen ones."""
        unseen = [place for place, card in enumerate(held) if not card]
        new = [card for card in tabled if card and card not in held and card != self.community]
        if len(new) > len(unseen):
            raise PhhError("these are not the cards that were dealt to that player.")
        for place, card in zip(unseen, new, strict=False):
            held[place] = card
