"""Why the room's settings cannot be used, or do not fit a request."""

from .messages import Message


class HouseFault(Message):
    UNKNOWN_PROFILE = "The house has no such profile. It has {profiles}."
    NO_PROFILES = "No profile can be used, since no house file with profiles is in force."
    RULES_OF_OTHER_GAME = (
        'These rules are for {rules_game}, but the game is {game}. Send "game": "{rules_game}", '
        "or leave the rules out."
    )


class HouseFileFault(Message):
    AT_PLACE = "{source}, at {place}: {why}"
    IN_SOURCE = "{source}: {why}"
    UNREADABLE = "The house file cannot be read: {cause}."
    NOT_A_FILE = "The house file must be an ordinary file."
    TOO_LARGE = "The house file is over {kibibytes} KiB."
    NOT_TOML = "The house file is not valid TOML: {cause}."
    DECIMAL_POINT = (
        "Write {sent} without a decimal point, as a whole number of the smallest unit, such as "
        "cents."
    )
    NOT_A_NUMBER_OR_NONE = 'Write a whole number from {least} to {most}, or "none" for no limit.'
    NOT_PROFILES = "Write each profile under a heading such as [profiles.ten-twenty]."
    BAD_PROFILE_NAME = (
        "A profile's name must be 1 to {longest} printable characters, and differ from the others "
        "in more than case, spaces and hyphens."
    )
    NOT_AN_OPTION = "Only a rulebook and its options go in the rules."
    OVERRIDES_NOT_JSON = '{why} Write it as {{"max_raises": 4}}.'
    OVERRIDES_ONLY = "It takes options only. The rulebook goes in STUDFLOOR_RULEBOOK."
    COMMAND_LINE = "The command line"
