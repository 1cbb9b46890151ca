"""JSON log lines. Requests hold live hole cards, so nothing that a caller sent is ever logged."""

import logging
import sys
import traceback
from datetime import UTC, datetime

import msgspec


def write_line(fields: dict[str, object]) -> None:
    """One write a line, so that the workers' lines never interleave."""
    sys.stdout.buffer.write(msgspec.json.encode({"time": datetime.now(UTC), **fields}) + b"\n")
    sys.stdout.buffer.flush()


def describe(error: BaseException) -> dict[str, object]:
    """An exception's type and where it arose. Its message may quote the request."""
    frames = traceback.extract_tb(error.__traceback__)
    where = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    return {"type": type(error).__name__, "traceback": where}


class JsonFormatter(logging.Formatter):
    """For gunicorn's own messages, on standard error."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.now(UTC),
            "level": record.levelname,
            "message": record.getMessage(),
        }
        if record.exc_info and record.exc_info[1]:
            line["error"] = describe(record.exc_info[1])
        return msgspec.json.encode(line).decode()
