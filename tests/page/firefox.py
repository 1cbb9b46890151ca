"""Debian's Firefox, which Playwright cannot drive, through WebDriver BiDi."""

import json
import re
import subprocess
from contextlib import closing, contextmanager

from websocket import create_connection

from harness.serving import wait_until
from tests.page.tablet import TAP_CLOCK, card_name

# Brings the control into view, and gives its middle once nothing else lies on top of it.
_FIND = """(name) => {
  const control = [...document.querySelectorAll("button:enabled, input")]
    .findLast((one) => (one.ariaLabel ?? one.innerText).startsWith(name) && one.checkVisibility());
  control?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  const point = control && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return point && control.contains(document.elementFromPoint(point.x, point.y)) && point;
}"""


@contextmanager
def firefox(program, folder):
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


class Firefox:
    def __init__(self, socket):
        self.socket, self.errors = socket, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.send("script.addPreloadScript", functionDeclaration=f"() => {{ {TAP_CLOCK} }}")

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (heard := json.loads(self.socket.recv()))["type"] == "event":
            if heard["params"]["level"] == "error":
                self.errors.append(heard["params"]["text"])
        assert heard["type"] == "success", heard
        return heard["result"]

    def open(self, url, size):
        """In a new tab, with nothing stored."""
        user = self.send("browser.createUserContext")["userContext"]
        self.tab = self.send("browsingContext.create", type="tab", userContext=user)["context"]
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

    def _perform(self, source, **details):
        self.send("input.performActions", context=self.tab, actions=[{"id": source, **details}])

    def tap(self, *names):
        for name in names:
            wait_until(lambda name=name: self.run(_FIND, name))
            self.touch(self.run(_FIND, name))

    def touch(self, point):
        actions = [{"type": "pointerMove", **point}]
        actions += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform(
            "finger", type="pointer", parameters={"pointerType": "touch"}, actions=actions
        )

    def double_tap(self, name, then):
        wait_until(lambda: self.run(_FIND, name))
        point = self.run(_FIND, name)
        self.touch(point)
        self.expect(".dock", then)
        self.run("() => { window.gap = 150; }")
        self.touch(point)
        self.run("() => { delete window.gap; }")

    def pick(self, cards):
        self.tap(*map(card_name, cards.split()))

    def type(self, label, text):
        self.tap(label)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform("keys", type="key", actions=keys)

    def text(self, selector):
        return self.run("(it) => document.querySelector(it)?.textContent ?? ''", selector)

    def expect(self, selector, text):
        try:
            wait_until(lambda: text in " ".join(self.text(selector).split()))
        except TimeoutError:
            assert text in self.text(selector)
