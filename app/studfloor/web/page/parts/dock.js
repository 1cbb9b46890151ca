// The panel under the thumb. It keeps one place and one size, whatever it holds.

import { h } from "../dom.js";
import { samePath, session } from "../session.js";
import { button, primary } from "./controls.js";

export const dock = (label, ...content) =>
  h("section.dock", { key: label, "aria-label": label }, content);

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

export function moveOnButton(question) {
  const { next, go } = moveOn(question);
  return primary(next ? "Next" : "Done", go, { "aria-label": next && `Next: ${next.what}` });
}

export const hideButton = () =>
  button(h("svg.icon", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: "m4 7 6 6 6-6" })),
    closeDock, { "aria-label": "Hide", class: { quiet: true } });
