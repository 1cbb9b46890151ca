"""What `studfloor audit` says about files, and about a whole run."""

from .messages import Message


class LeftOut(Message):
    """Why something in a folder was not audited."""

    NO_HANDS = "It holds no hand history."
    HIDDEN_FOLDER = "It is a hidden folder. Name it to have it audited."
    SEEN_FOLDER = "It leads to a folder that is audited already."
    NOT_A_FILE = "It is a pipe or a device. Name it to have it read."
    REPORT = "It is the report of an audit."


class FileFault(Message):
    CANNOT_READ = "It cannot be read: {cause}."
    PACKED = "It is packed. Unpack it, or send its hands to standard input."
    JSON_TOO_LARGE = (
        "It is over {most:,} characters, the most for one JSON document. "
        "Write one hand to a line, as JSON Lines, which has no limit."
    )


class RunFault(Message):
    NOTHING_AUDITED = "No stud hand was found."
    CANNOT_WRITE = "The audit stopped, because its output cannot be written: {cause}."
    OUTPUT_CLOSED = "The audit did not run, because standard output is closed."
    WORKER_LOST = "The audit stopped, because one of its processes was ended."
    INTERRUPTED = "The audit was interrupted before its end."
    REPORT_SUFFIX = "The name must end in .csv or .jsonl."
    REPORT_HOLDS_HANDS = "That file holds hands, and would be overwritten."
    CHIP_IS_ZERO = "The chip must be more than 0."
    NO_FILES = "Name some files or folders, or send hands to standard input."
    NOT_A_PERCENTAGE = "Give a percentage from 0 to 100, such as 5 or 2.5."


class Said(Message):
    """The lines of the printed report."""

    FINDING = "{file}: {verdict}"
    FINDING_IN_MANY = "{file} [{hand}]: {verdict}"
    LEFT_OUT = "{file}: left out. {why}"
    AT_ACTION = "actions[{index}]: {detail} ({rule})"
    AT_LINE = "Line {line}: {text}"
    SO_FAR = "{count:,} hands so far"
    COUNTS = "{hands}: {verdicts}."
    RAKED = "Right after allowing for a rake that is not on record: {count:,}."
    SKIPPED = "Skipped as hands of other games: {count:,}."
    FILES_LEFT_OUT = "Files and folders left out: {count:,}."
    RULES = "Judged under {rules}: {hands}."
    RULES_AT_SITE = "From {site}, judged under {rules}: {hands}."
    RULEBOOK = "{title} ({name})"
    WITH_OPTIONS = "{book}, with {options}"
    OWED = "Owed in all: {amount}, in {hands}."
    OWED_AT_TABLE = "  Table {name}: {amount}, in {hands}."
    OWED_WITH_DEALER = "  Dealer {name}: {amount}, in {hands}."

    CELL_DUE = "seat {seat}: {amount}"
    CELL_NAME = "seat {seat}: {name}"
    CELL_TRANSFER = "{payer} to {payee}: {amount}"
    CELL_SEAT = "seat {seat}"
    CELL_HOUSE = "the house"
