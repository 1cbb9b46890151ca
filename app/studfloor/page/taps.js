// A tap changes what lies under the finger, so the second half of a double tap would act for the
// next player. It is dropped.

const SETTLING_MS = 400;
const FINGER_PX = 64;

export function dropDoubleTaps() {
  /** @type {{ at: number, x: number, y: number, keys: Element | null } | undefined} */
  let last;
  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    // No detail means a keyboard.
    if (!event.detail) return;
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const keys = target.closest("[data-quick]");
    const repeated = last && at - last.at < SETTLING_MS &&
      Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    // Digits and cards are meant to be tapped fast, for as long as the same keys stay put.
    const quick = keys && keys === last?.keys;
    // A field takes a second tap to select its text, and one passed on by its label.
    const dropped = repeated && !quick && !target.closest("label, input, textarea");
    last = { at, x, y, keys: dropped ? null : keys };
    if (!dropped) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
