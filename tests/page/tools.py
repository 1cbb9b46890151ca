"""What the tests share, whatever the browser."""

import os

import pytest

FAULTS_OF_FIT = """() => {
  const faults = [];
  for (const control of document.querySelectorAll("#app :is(button, input, select)")) {
    const { width, height, left, right } = control.getBoundingClientRect();
    if (!control.checkVisibility()) continue;
    const name = control.ariaLabel || control.labels[0]?.innerText || control.innerText;
    if (!name) faults.push(`unnamed: ${control.outerHTML}`);
    const shown = control.matches(":is(.place, .badge):disabled");
    if (Math.min(width, height) < 44 && !shown) faults.push(`${name} is ${width} by ${height}`);
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`${name} is off the screen`);
  }
  const boxes = "html, nav button, .dock, .felt, .ruling-body, .amount input";
  for (const box of document.querySelectorAll(boxes)) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.className || box.innerText} spills`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}"""

# Marks the page from when it asks the server until it has drawn every reply. It draws, and asks
# what follows, in the same task as it reads one, so no test can see a gap between them.
MARK_ASKING = """() => {
  let open = 0;
  const count = (by) => document.documentElement.toggleAttribute("data-asking", (open += by) > 0);
  for (const [owner, name] of [[window, "fetch"], [Response.prototype, "json"]]) {
    const real = owner[name];
    owner[name] = function (...args) {
      count(1);
      return real.apply(this, args).finally(() => count(-1));
    };
  }
}"""
ANSWERED = "() => !document.querySelector('[data-asking]')"

# Waits until this release, and no other, is kept for when the network is down.
KEPT = """async () => {
  await navigator.serviceWorker.ready;
  const release = new URL(".", document.querySelector("script").src).pathname;
  while (String(await caches.keys()) !== release) await new Promise((go) => setTimeout(go, 50));
}"""


def lacking(why):
    """Skips a test for want of a program, except in CI, which installs them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
