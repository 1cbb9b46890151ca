import tempfile
from pathlib import Path
from random import Random

import click

from . import command_line, in_process, over_http

_PARTS = ("http", "library", "cli")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(_PARTS))
@click.option("--seed", default=1, help="Another seed gives other inputs.")
@click.option("--hands", type=click.Path(exists=True, path_type=Path), help="Real hands, as .phhs.")
def main(parts: tuple[str, ...], seed: int, hands: Path | None) -> None:
    """Time studfloor through each interface, and print the results as Markdown."""
    parts = parts or _PARTS
    with tempfile.TemporaryDirectory() as scratch:
        if "http" in parts:
            over_http.run(Random(seed), Path(scratch))
        if "library" in parts:
            in_process.run(Random(seed), hands)
        if "cli" in parts:
            command_line.run(Random(seed), Path(scratch))


main()
