"""Debian's Firefox, through WebDriver BiDi. Selenium needs geckodriver, which Debian 12 lacks."""

import json
import re
import shutil
import subprocess
from contextlib import closing, contextmanager

from websocket import create_connection

from harness.serving import wait_until
from tests.page.finger import Finger
from tests.page.tools import lacking


@contextmanager
def firefox(folder):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        lacking("Firefox is not installed: `apt install firefox-esr`")
    log = folder / "firefox.log"
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        wait_until(lambda: "listening on ws:" in log.read_text())
        address = re.search(r"ws://\S+", log.read_text())[0]
        with closing(create_connection(f"{address}/session", 60, suppress_origin=True)) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait(30)


class Firefox(Finger):
    def __init__(self, socket):
        self.socket, self.errors = socket, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (heard := json.loads(self.socket.recv()))["type"] == "event":
            if heard["params"]["level"] == "error":
                self.errors.append(heard["params"]["text"])
        assert heard["type"] == "success", heard
        return heard["result"]

    def open(self, url, size):
        viewport = {"width": size[0], "height": size[1]}
        self.send("browsingContext.setViewport", context=self.tab, viewport=viewport)
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def run(self, function, *args):
        call = f"(async () => JSON.stringify(await ({function})(...{json.dumps(args)}) ?? null))()"
        target = {"context": self.tab}
        ran = self.send("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert ran["type"] == "success", ran
        return json.loads(ran["result"]["value"])

    def perform(self, source):
        self.send("input.performActions", context=self.tab, actions=[source])
