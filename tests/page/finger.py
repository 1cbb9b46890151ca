"""A dealer's finger, for the browsers that Playwright cannot drive. It goes by visible names."""

import time
from contextlib import suppress

from harness.serving import wait_until
from tests.page.tablet import card_name

# The page drops a tap on what has only just appeared, so the finger looks for this long first.
GLANCE_SECONDS = 0.6

# Brings the control into view, and gives its middle once nothing else lies on top of it.
_FIND = """(name) => {
  const nameOf = (one) => one.ariaLabel ?? one.labels[0]?.innerText ?? one.innerText;
  const control = [...document.querySelectorAll("button:enabled, input")]
    .findLast((one) => nameOf(one).startsWith(name) && one.checkVisibility());
  control?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  const point = control && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return point && control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}"""
_READ = """(name) =>
  (name ? document.querySelector(`[aria-label="${name}"]`) : document.body)?.innerText ?? ''"""


class Finger:
    """A browser adds `open`, `reload`, `run`, `perform` and `errors`."""

    def find(self, name, glance=GLANCE_SECONDS):
        for _ in range(50):
            point = self.run(_FIND, name)
            time.sleep(glance if point else GLANCE_SECONDS)
            if point and point == self.run(_FIND, name):
                return point
        raise AssertionError(f"Nothing called {name!r} can be tapped on: {self.text()}")

    def touch(self, point, times=1):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", **point}, *press * times]
        kind = {"pointerType": "touch"}
        self.perform({"id": "finger", "type": "pointer", "parameters": kind, "actions": actions})

    def tap(self, *names):
        for name in names:
            self.touch(self.find(name))

    def double_tap(self, name):
        self.touch(self.find(name), times=2)

    def pick(self, cards):
        """After the first, as fast as they can be tapped."""
        first, *rest = map(card_name, cards.split())
        self.tap(first)
        for name in rest:
            self.touch(self.find(name, glance=0))

    def type(self, label, text):
        self.tap(label)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform({"id": "keys", "type": "key", "actions": keys})

    def text(self, within=None):
        return " ".join(self.run(_READ, within).split())

    def expect(self, text, within=None):
        with suppress(TimeoutError):
            wait_until(lambda: text in self.text(within))
        assert text in self.text(within), f"{text!r} is not in {self.text(within)!r}"
