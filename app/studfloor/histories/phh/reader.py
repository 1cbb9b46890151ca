"""Reading the Poker Hand History format, as far as stud needs it."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from ...explain.messages import quoted
from ...explain.voice import LONGEST_NAME
from ...poker import Action, Hand, HandSeat, Recorded, Stakes
from ...poker.games import GAMES
from ...poker.table import LAST_SEAT, MOST_PLAYERS, clockwise
from ..amounts import Money, Scale, money
from ..amounts import PhhError as PhhError
from .actions import ActionLog

_GAME_OF = {game.phh_variant: game.name for game in GAMES.values() if game.phh_variant}
_KEY = r"""[ \t]*+([\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_HEADER = re.compile(rf"\s*+\[{_KEY}\]\s*+(#|$)")
_DEEP_KEY = re.compile(rf"(?:\.{_KEY}){{16}}")  # tomllib's time and memory grow with depth squared
_VARIANT = re.compile(r"""\s*+["']?variant["']?\s*+=""")
_UNKNOWN = Decimal("inf")
_DEEP = 10_000  # big bets, for a stack of unknown size: more than any hand can wager


class OtherGameError(PhhError):
    """The hand is not of a stud game."""


class HandText(NamedTuple):
    header: str | None  # its table's name, in a file of many hands
    first_line: int
    toml: str


class History(NamedTuple):
    game: str
    hand: Hand
    outcome: Recorded
    names: dict[int, str]
    decimals: int  # amounts are in units of 10 ** -decimals of the file's
    positions: tuple[int, ...]  # of each of the hand's actions in the file's own list


def split_hands(lines: Iterable[str]) -> Iterator[HandText]:
    """Each hand by itself, so that a long file takes no memory and a bad hand spoils no other."""
    header, first_line = None, 1
    text: list[str] = []
    single = in_string = False
    for number, line in enumerate(lines, 1):
        if not (single or in_string) and (match := _HEADER.match(line)):
            if header is not None:
                yield HandText(header, first_line, "".join(text))
            header, first_line, text = match[1].strip("\"'"), number, []
        single = single or (header is None and bool(_VARIANT.match(line)))
        in_string ^= (line.count('"""') + line.count("'''")) % 2 == 1
        text.append(line)
    yield HandText(header, first_line, "".join(text))


def read_one_hand(text: str) -> History:
    hands = list(split_hands(re.split(r"(?<=\n)", text.removeprefix("\ufeff"))))
    if len(hands) > 1:
        raise PhhError(f"It holds {len(hands)} hands. Send one at a time.")
    return read_hand(hands[0])


def read_hand(text: HandText, chip: Money | None = None) -> History:
    """`chip` is in the file's own units. Without it, the chip is the finest step that it uses."""
    fields = _parse(text)
    variant = _field(fields, "variant", str).strip().upper()
    if variant not in _GAME_OF:
        raise OtherGameError(f"The variant {quoted(variant)} is not {', '.join(_GAME_OF)}.")
    count = len(_field(fields, "starting_stacks", list))
    if not 2 <= count <= MOST_PLAYERS:
        raise PhhError(f"starting_stacks must list 2 to {MOST_PLAYERS} players, not {count}.")
    seats = _seats(fields, count)
    bets = [money(_field(fields, name), name) for name in ("small_bet", "big_bet", "bring_in")]
    _field(fields, "antes")
    antes, stacks, finishing, winnings = (
        _amounts(fields, name, seats)
        for name in ("antes", "starting_stacks", "finishing_stacks", "winnings")
    )
    log = ActionLog(_field(fields, "actions", list), count, bring_in=bets[2])

    by_seat = [amount for row in (antes, stacks, finishing, winnings) for amount in row.values()]
    scale = Scale([*bets, *by_seat, *[step.to for step in log.steps if step.to], chip or 1])
    stakes = Stakes(scale(bets[0]), scale(bets[1]), scale(bets[2]))
    if count == 2:  # as with blinds, the format lists a heads-up table's antes in reverse
        antes = dict(zip(reversed(seats), antes.values(), strict=True))
    # Trimmed antes count as wagers, and the part of the largest that nobody matched is not posted.
    trimmed = fields.get("ante_trimming_status") is True
    most_ante = sorted(antes.values())[-2 if trimmed else -1]
    hand = Hand(
        stakes,
        [
            HandSeat(
                seat,
                tuple(cards),
                scale(stacks[seat]) if seat in stacks else _DEEP * stakes.big_bet,
                scale(min(antes[seat], most_ante)),
            )
            for seat, cards in zip(seats, log.cards, strict=True)
        ],
        [
            Action(
                seats[step.player],
                step.move,
                None if step.to is None else scale(step.to),
                step.street,
            )
            for step in log.steps
        ],
        button=seats[-1] if seats[0] > seats[-1] else None,
        chip=scale(chip) if chip else scale.finest_step,
        community=log.community,
        extra_ante_is_dead=not trimmed,
    )
    outcome = Recorded(
        {seat: scale(stack) for seat, stack in finishing.items() if seat in stacks},
        {seat: scale(amount) for seat, amount in winnings.items()},
    )
    names = zip(seats, _per_player(fields, "players", count), strict=False)
    return History(
        _GAME_OF[variant],
        hand,
        outcome,
        {seat: name[:LONGEST_NAME] for seat, name in names if name and isinstance(name, str)},
        scale.decimals,
        tuple([step.position for step in log.steps]),
    )


def _parse(text: HandText) -> dict[str, Any]:
    toml = text.toml.replace("\u00a0", " ")
    if _DEEP_KEY.search(toml):
        raise PhhError("It has a key with deep nesting.")
    try:
        toml.encode()
        document = tomllib.loads(toml, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        offset = text.first_line - 1
        cause = re.sub(r"(?<=at line )\d+", lambda line: str(int(line[0]) + offset), str(error))
        raise PhhError(f"It is not TOML: {cause}.") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise PhhError("It has a broken character, an endless number or deep nesting.") from None
    fields: dict[str, Any] = document if text.header is None else next(iter(document.values()))
    return fields


def _field(fields: dict[str, Any], name: str, kind: type = object) -> Any:
    if name not in fields:
        raise PhhError(f"The field {name} is missing.")
    if not isinstance(fields[name], kind):
        raise PhhError(f"The field {name} must be {'text' if kind is str else 'a list'}.")
    return fields[name]


def _per_player(fields: dict[str, Any], name: str, count: int) -> list[Any]:
    values: list[Any] = _field(fields, name, list) if name in fields else []
    if name in fields and len(values) != count:
        raise PhhError(f"{name} has {len(values)} entries for {count} players.")
    return values


def _amounts(fields: dict[str, Any], name: str, seats: Sequence[int]) -> dict[int, Money]:
    return {
        seat: money(value, f"Each of {name}")
        for seat, value in zip(seats, _per_player(fields, name, len(seats)), strict=False)
        if not (name.endswith("stacks") and isinstance(value, Decimal) and value == _UNKNOWN)
    }


def _seats(fields: dict[str, Any], count: int) -> list[int]:
    seats = _per_player(fields, "seats", count) or list(range(1, count + 1))
    painted = all(type(seat) is int and 1 <= seat <= LAST_SEAT for seat in seats)
    if not painted or seats != clockwise(set(seats), seats[0]):
        raise PhhError(f"seats must be different numbers from 1 to {LAST_SEAT}, running clockwise.")
    return seats
