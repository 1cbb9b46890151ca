"""`studfloor rulebook`."""

import textwrap

import click

from ..poker.games import GAMES
from .room import house_option, profile_option, room_of

_WIDTH = 80  # so that it prints on a sheet of paper


@click.command()
@click.argument("name", required=False)
@house_option
@profile_option
@click.option(
    "--game", type=click.Choice(list(GAMES), case_sensitive=False), help="[default: the room's]"
)
def rulebook(name: str | None, house: str | None, profile: str | None, game: str | None) -> None:
    """Print the book NAME, or the room's, as it will be applied. A star marks the room's own."""
    from ..explain import Voice
    from ..explain.rulebook import book_in_full

    room = room_of(house, profile, name, game)
    table = room.table()
    own_drop = room.posts(table) if profile else room.has_a_drop
    voice = Voice(room.rules(table), structure=table.played_for().structure, own_drop=own_drop)
    for text, depth, own in book_in_full(voice):
        indent = "   " * depth
        first, rest = f"{'*' if own else ' '} {indent}", f"  {indent}{'   ' * _hangs(text)}"
        click.echo(textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=rest))


def _hangs(text: str) -> bool:
    """A numbered row or a step hangs from its mark."""
    return text[:1].isdigit() or text.startswith("-")
