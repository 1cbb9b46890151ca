"""What the Python client says when it gets no ruling."""

from .messages import Message


class ClientFault(Message):
    NOT_A_KEY = "The API key must be one word of ASCII, with no second line or comment."
    NOT_FINITE = "{pointer} is {number}, which JSON cannot hold. Nothing was sent."
    NO_ANSWER = "{server} did not answer: {cause}"
    FOREIGN_ANSWER = "{server} answered {status}, not as studfloor {version} does."
