// Entries that the server would rule on, but that are more likely a slip than the truth.

import { entryOf, readEntry } from "../../money.js";
import { put } from "../../patches.js";
import { seatAt } from "../../seating.js";

/**
 * A short seat starts a side pot, which is right only if it is all-in.
 * @param {Question<Showdown>} question
 * @param {Layout} layout
 * @param {Api["ShowdownSeatForm"][]} seats
 */
export function doubtShortSeats(question, layout, seats) {
  const { session, money } = question;
  const stayed = seats.filter((seat) => !seat.folded);
  const most = Math.max(...stayed.map((seat) => seat.contributed ?? 0));
  for (const { seat: number, contributed } of stayed) {
    const { path, allIn } = seatAt(layout, number);
    if (typeof contributed !== "number" || contributed === most || allIn) continue;
    question.doubt({
      path,
      text: `Seat ${number} put in ${money(contributed)} where another put in ${
        money(most)
      }, and is not marked all-in.`,
      remedies: [
        ["Change the amount", () => session.point({ kind: "amount", path: [...path, "putIn"] })],
        ["It folded", () => session.set([...path, "status"], "folded")],
        ["It is all-in", () => session.set([...path, "allIn"], true)],
      ],
    });
  }
}

/** One pot would leave the side pots unpaid. @param {Question<Showdown>} question */
export function doubtSidePots(question) {
  const { session, sheet: { data }, path, display, money } = question;
  /** @param {Entry | null} entry */
  const units = (entry) => (entry && readEntry(entry, display).units) ?? 0;
  const aside = data.sidePots.reduce((sum, pot) => sum + units(pot.amount), 0);
  if (data.way !== "pot" || !aside) return;
  const total = units(data.pot) + aside;
  /** @param {number} amount */
  const onePot = (amount) => () =>
    session.change((sheets) => {
      put(sheets, path("pot"), entryOf(amount, display));
      put(sheets, path("sidePots"), []);
    });
  question.doubt({
    text: `${money(aside)} was entered in side pots, and One pot leaves it out.`,
    remedies: [
      ["Keep the side pots", () => session.set(path("way"), "pots")],
      [`One pot of ${money(total)}`, onePot(total)],
      [`One pot of ${money(total - aside)}`, onePot(total - aside)],
    ],
  });
}

/**
 * Puts the floor's choices beside a hand that the server found short.
 * @param {Question<Showdown>} question
 */
export function offerForShortHands({ session, faults }) {
  for (const fault of faults) {
    const { code, path, facts } = fault;
    if (code !== "hand_count" || !path) continue;
    /**
     * @param {string} label
     * @param {string} field
     * @param {Scalar} value
     * @returns {Remedy}
     */
    const mark = (label, field, value) => [label, () => session.set([...path, field], value)];
    const [folded, mucked] = [
      mark("It folded", "status", "folded"),
      mark("It mucked", "status", "mucked"),
    ];
    const count = Number(facts?.count);
    fault.remedies = count <= 1
      ? [folded]
      : count === 6
      ? [mark("Rule it live", "ruledLive", true), mucked]
      : [folded, mucked];
  }
}
