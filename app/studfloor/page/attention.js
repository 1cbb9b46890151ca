// After each drawing, brings what matters now into view and keeps the focus somewhere useful.

import { session } from "./session.js";

const find = (selector) => document.querySelector(selector);

let last = {};
// The page opens as if it were, so that the first Tab leads into the picker.
let focusWasInDock = true;

addEventListener("focusin", ({ target }) => {
  focusWasInDock = Boolean(target.closest?.(".dock"));
});

export function followAttention({ finished, ruling, interim, question }) {
  const { cursor, passing } = session;
  const now = {
    place: String([session.screen, cursor?.kind, cursor?.path]),
    turn: cursor ? null : find(".seat.lit")?.ariaLabel,
    faults: question.faults.length,
    finished,
  };
  if (cursor && (now.place !== last.place || now.faults !== last.faults)) showCursor(cursor);
  if (now.turn && now.turn !== last.turn && find(".dock")) reveal(find(".seat.lit"));
  if (finished && !last.finished && !cursor) passing.wantsRuling = true;
  last = now;

  if (passing.wantsTyping) find(".typed input")?.focus();
  passing.wantsTyping = false;
  // The control that had the focus is gone: stay in the dock, but on no button, since a
  // second press of Enter must not fold a hand.
  if (focusWasInDock && document.activeElement === document.body) {
    find(".dock")?.focus({ preventScroll: true });
  }
  if (
    passing.wantsRuling &&
    (ruling || interim || question.faults.length || question.missing.length)
  ) {
    passing.wantsRuling = false;
    showRuling(ruling);
  }
  if (find("dialog:not([open])")) find("dialog").showModal();
}

function showCursor({ kind }) {
  const current = find(".felt .current") ?? find(".editor");
  // A seat that opened by itself may be the wrong one, so show the others too.
  if (current?.closest(".vacant")) reveal(find(".vacancies"));
  reveal(current?.closest(".seat, .money, .amounts") ?? current);
  reveal(current);
  if (kind === "amount") current?.querySelector("input").focus({ preventScroll: true });
}

function showRuling(ruling) {
  const pane = find(".ruling");
  pane?.focus({ preventScroll: true });
  if (ruling) reveal(find(".headline"), "start");
  else reveal(find(".fault") ?? find(".deal") ?? find(".headline"));
}

function reveal(element, block = "nearest") {
  element?.scrollIntoView({ block });
}
