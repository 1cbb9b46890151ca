"""A dealer's finger, for the browsers that Playwright cannot drive. It goes by visible names."""

import time
from contextlib import suppress

from harness.serving import wait_until
from tests.page.tablet import card_name
from tests.page.tools import ANSWERED, MARK_ASKING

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
# Until it is deleted, every click has the time of the first, however slowly the driver taps.
_STOP_CLOCK = """() => {
  let first;
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const get = function () { return first ??= real.call(this); };
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get, configurable: true });
  window.clicks = 0;
  addEventListener("click", () => { clicks += 1; }, { capture: true });
}"""


class Finger:
    """A browser adds `open`, `reload`, `run`, `perform` and `errors`."""

    def find(self, name, glance=GLANCE_SECONDS):
        self.run(f"() => {{ window.marked ??= [({MARK_ASKING})()]; }}")
        for _ in range(50):
            wait_until(lambda: self.run(ANSWERED))
            point = self.run(_FIND, name)
            time.sleep(glance if point else GLANCE_SECONDS)
            if point and point == self.run(_FIND, name):
                return point
        raise AssertionError(f"Nothing called {name!r} can be tapped on: {self.text()}")

    def touch(self, point):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", **point}, *press]
        kind = {"pointerType": "touch"}
        self.perform({"id": "finger", "type": "pointer", "parameters": kind, "actions": actions})

    def tap(self, *names):
        for name in names:
            self.touch(self.find(name))

    def double_tap(self, name, then):
        """The second half lands on the same spot, once there is a control called `then`."""
        point = self.find(name)
        self.run(_STOP_CLOCK)
        self.touch(point)
        self.find(then)
        self.touch(point)
        wait_until(lambda: self.run("() => clicks") == 2)
        self.run("() => delete MouseEvent.prototype.timeStamp")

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
