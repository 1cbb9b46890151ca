"""Debian's WebKitGTK, whose engine is an iPad's, through Selenium. A touch arrives as a click."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKService
from selenium.webdriver.remote.command import Command

from tests.page.finger import Finger
from tests.page.tools import lacking

# The driver has no console to read.
_LISTEN = """
  window.heard = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (it) => heard.push(`${it.message ?? it.reason ?? it.violatedDirective}`));
  }
"""


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1280x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    if not all(map(shutil.which, ["WebKitWebDriver", "Xvfb"])):
        lacking("WebKit is not installed: `apt install webkit2gtk-driver xvfb`")
    with _screen() as display:
        # A home of its own, and no session bus, which would start daemons that outlive the test.
        env = {"DISPLAY": display, "HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        service = WebKitGTKService(env={"PATH": os.environ["PATH"], **env})
        with WebKitGTK(service=service) as driver:
            yield WebKit(driver)


class WebKit(Finger):
    def __init__(self, driver):
        self.driver, self._heard = driver, []

    def open(self, url, size):
        """The window goes no narrower than its toolbar, at about 450 pixels."""
        self.driver.get(url)
        self.driver.execute_script(_LISTEN)
        frame = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(size[0] + frame[0], size[1] + frame[1])

    def reload(self):
        self._heard = self.errors
        self.driver.refresh()
        self.driver.execute_script(_LISTEN)

    @property
    def errors(self):
        return self._heard + self.run("() => window.heard ?? []")

    def run(self, function, *args):
        return self.driver.execute_script(f"return ({function})(...arguments)", *args)

    def perform(self, source):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [source]})
