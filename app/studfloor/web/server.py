"""Running the service under gunicorn."""

import atexit
import gc
import logging
import os
import shutil
import tempfile
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from .body import DEADLINE_SECONDS
from .logs import JsonFormatter
from .settings import Settings, SettingsError


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())


def gunicorn_options(settings: Settings) -> dict[str, object]:
    host = settings.host.strip("[]")
    return {
        "bind": f"[{host}]:{settings.port}" if ":" in host else f"{host}:{settings.port}",
        "workers": settings.workers,
        # One stalled tablet would freeze a sync worker.
        "worker_class": "studfloor.web.worker.TabletWorker",
        # This is also the time allowed for a request's headers to arrive.
        "keepalive": DEADLINE_SECONDS,
        "graceful_timeout": DEADLINE_SECONDS + 2,
        # The control socket wants a writable home.
        "control_socket_disable": True,
        "logger_class": _JsonLogger,
    }


class Server(BaseApplication):  # type: ignore[misc]
    """On SIGHUP the settings are read again, so keys in a file rotate without a restart."""

    def __init__(self, read_settings: Callable[[], Settings]) -> None:
        self._read_settings = read_settings
        self._settings = read_settings()
        self._metrics = tempfile.mkdtemp(prefix="studfloor-")
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = self._metrics
        super().__init__()

    def load_config(self) -> None:
        for name, value in gunicorn_options(self._settings).items():
            self.cfg.set(name, value)

    def reload(self) -> None:
        try:
            self._settings = self._read_settings()
        except SettingsError as error:
            logging.getLogger("gunicorn.error").error("Keeping the old settings. %s", error)
        super().reload()

    def load(self) -> WSGIApplication:
        from .app import create_app  # prometheus_client reads its folder's name on import

        app = create_app(self._settings)
        gc.freeze()  # or each full collection walks all that was imported, and stalls a request
        atexit.register(gc.unfreeze)  # logging must be collected before gevent is gone
        return app

    def run(self) -> None:
        master = os.getpid()
        try:
            super().run()
        finally:
            if os.getpid() == master:  # a worker that exits unwinds through here too
                shutil.rmtree(self._metrics, ignore_errors=True)
