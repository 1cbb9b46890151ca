"""Writing to standard output, which may be full, or lack a character."""

import sys

import click


def encodable(text: str) -> str:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def print_whole(document: str | bytes) -> None:
    try:
        click.echo(encodable(document) if isinstance(document, str) else document, nl=False)
    except BrokenPipeError:  # as `head` leaves it; click ends quietly
        raise
    except OSError as error:
        sys.stdout = None  # or Python would try again at exit, and complain
        raise click.ClickException(f"The output cannot be written: {error.strerror}.") from None
