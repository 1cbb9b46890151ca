"""`studfloor rulebook`."""

import os
import textwrap

import click

from ..poker.games import GAMES

_WIDTH = 80  # so that it prints on a sheet of paper


@click.command()
@click.argument("name", required=False)
@click.option("--house", type=click.Path(), help="The house file.  [default: STUDFLOOR_HOUSE]")
@click.option("--profile", metavar="NAME", help="A table in the house file.")
@click.option(
    "--game", type=click.Choice(list(GAMES), case_sensitive=False), help="[default: the room's]"
)
def rulebook(name: str | None, house: str | None, profile: str | None, game: str | None) -> None:
    """Print the book NAME, or the room's, as it will be applied. A star marks the room's own."""
    from ..api.house.file import HouseError, load_house
    from ..explain import Voice
    from ..explain.rulebook import book_in_full

    flags = {"profile": profile, "game": game, "rules": {"rulebook": name} if name else None}
    try:
        room = load_house(os.environ, house, {key: flag for key, flag in flags.items() if flag})
    except HouseError as error:
        raise click.ClickException(str(error)) from None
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
