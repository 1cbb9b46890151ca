// The panel under the thumb. It stays put while the table scrolls.

import { h } from "../dom.js";
import { samePath, session } from "../session.js";
import { button, primary } from "./controls.js";

export const dock = (label, ...content) =>
  h("section.dock", { key: label, "aria-label": label, tabindex: -1 }, content);

export function closeDock() {
  session.passing.dockClosed = true;
  session.point(null);
}

/** On to an amount that the ruling still needs, or else to the ruling. */
export function moveOn(question) {
  const next = question.missing.find(({ path }) => path && !samePath(path, session.cursor?.path));
  if (next) return { next, go: () => session.point({ kind: "amount", path: next.path }) };
  return {
    go() {
      session.passing.wantsRuling = true;
      closeDock();
    },
  };
}

/** `onward(path)` words the button while an amount is still needed. */
export function moveOnButton(question, onward = () => "Next") {
  const { next, go } = moveOn(question);
  return primary(next ? onward(next.path) : "Done", go);
}

export const hideButton = () =>
  button(
    h("svg.icon", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: "m4 7 6 6 6-6" })),
    closeDock,
    { "aria-label": "Hide", class: { quiet: true } },
  );
