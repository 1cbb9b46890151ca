"""Bearer keys for the API and the metrics. The page, the docs and the health check stay open."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from hmac import compare_digest

from flask import request

from ..api.problems import ProblemError

GUARDED = ("/v1/", "/metrics")


def key_check(keys: Sequence[str]) -> Callable[[], None]:
    # Digests are all one length, so the time taken tells nothing about a key.
    digests = [sha256(key.encode()).digest() for key in keys]

    def check_key() -> None:
        # A browser's preflight cannot carry a key.
        if not request.path.startswith(GUARDED) or request.method == "OPTIONS":
            return
        scheme, _, key = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        sent = sha256(key.strip().encode()).digest()
        matches = sum(compare_digest(sent, digest) for digest in digests)
        if scheme.lower() != "bearer" or not matches:
            detail = "Send a valid API key in the header Authorization: Bearer KEY."
            raise ProblemError(401, "unauthorized", detail)

    return check_key
