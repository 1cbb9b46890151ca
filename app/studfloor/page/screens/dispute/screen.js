// Dispute: a showdown, a followed hand, an earlier one or a site's history. Who owes whom?

import { h } from "../../dom.js";
import { earlierTitle } from "../../earlier.js";
import { caution, menu, segments } from "../../parts/controls.js";
import { SHEETS } from "../../saved/format.js";
import { seatsOf } from "../../seating.js";
import { showdown } from "../showdown/screen.js";
import { disputedHistory } from "./history.js";
import { clearPushes, disputedHand, disputedShowdown } from "./pushes.js";

/** @type {[string, string][]} */
const ABOUT = [["showdown", "The showdown"], ["hand", "The followed hand"], [
  "history",
  "A hand history",
]];

/** @param {Session} session */
function owner({ sheets: { dispute: { about, latest }, earlier } }) {
  return [about, latest].find((name) =>
    Object.hasOwn(earlier, name) || ABOUT.some(([id]) => id === name)
  ) ?? "showdown";
}

/** @param {Session} session @returns {Path} */
function pathOf(session) {
  const about = owner(session);
  const filed = session.sheets.earlier[about];
  return filed ? ["earlier", about, filed.hand ? "hand" : "showdown"] : [about];
}

/** @param {Session} session */
function subjectView(session) {
  const path = pathOf(session);
  if (path.at(-1) === "history") return disputedHistory(session);
  return path.at(-1) === "hand"
    ? disputedHand(session, session.sheet(path))
    : disputedShowdown(session, session.sheet(path));
}

/** @param {Session} session @returns {View} */
function view(session) {
  const about = owner(session);
  const { earlier } = session.sheets;
  const subject = subjectView(session);
  /** @param {string} name */
  const choose = (name) => {
    session.sheets.dispute.about = name;
    session.go("dispute");
  };
  const kept = Object.entries(earlier).reverse().map((
    [name, filed],
  ) => /** @type {const} */ ([name, earlierTitle(filed)]));
  const old = earlier[about] && caution(`An earlier hand. ${earlierTitle(earlier[about])}.`);
  return {
    ...subject,
    entry: [
      h(
        "div.row.subjects",
        segments("What is disputed", ABOUT, about, choose),
        kept.length > 0 &&
          menu(
            "Earlier hands",
            [["", "Earlier hands"], ...kept],
            earlier[about] ? about : "",
            (name) => name && choose(name),
          ),
      ),
      h("div.subject", { key: about }, subject.entry),
    ],
    ruling: subject.ruling && { ...subject.ruling, headline: [old, subject.ruling.headline] },
  };
}

/**
 * New takes away the dispute, and never the hand.
 * @param {Session} session
 * @returns {Remedy[]}
 */
function afresh(session) {
  if (owner(session) === "history") {
    return session.sheets.history.written
      ? [["Clear", () => session.set(["history"], SHEETS.history())]]
      : [];
  }
  /** @type {Sheet<Showdown | Hand>} */
  const sheet = session.sheet(pathOf(session));
  const begun = sheet.data.found || seatsOf(sheet).some((seat) => seat.pushed);
  return begun ? [["Clear the pushes", () => clearPushes(session, sheet)]] : [];
}

/** @type {Task} */
export const dispute = {
  title: "Dispute",
  owner,
  start: (session) => owner(session) === "showdown" && showdown.start?.(session) || null,
  view,
  afresh,
};
