// From one hand to the next: what the table carries on, and what to settle before the deal.

import { keep, numberAfter } from "../../earlier.js";
import { entryOf } from "../../money.js";
import { caution } from "../../parts/controls.js";
import { setupInBrief } from "../../parts/header.js";
import { same } from "../../patches.js";
import { SHEETS } from "../../saved/format.js";
import { allSeats, reseat, seatsOf } from "../../seating.js";
import { playAlike } from "../../setup.js";

/**
 * Files the hand, and seats the same players.
 * @param {Session} session
 * @param {Api["HandAnswer"]} [ended] gives the new stacks
 */
export function nextHand(session, ended) {
  session.change((sheets) => {
    const { setup, seats, stack, button, killer, rake, number } = sheets.hand;
    if (setup) keep(sheets, "hand");
    const players = Object.entries(seats).map(([seat, { name, away, stack }]) => {
      const left = ended?.seats.find((state) => state.seat === Number(seat))?.stack;
      return [seat, {
        name,
        away,
        stack: setup && left !== undefined ? entryOf(left, setup.display) : stack,
      }];
    });
    sheets.hand = SHEETS.hand({
      seats: Object.fromEntries(players),
      stack,
      button,
      rake,
      killer: ended ? ended.next_killer : killer,
      number: setup ? numberAfter(number) : number,
    });
    session.cursor = null;
  });
}

/** @param {Session} session @returns {Remedy[]} */
export function afresh(session) {
  const { hand } = session.sheets;
  if (same({ ...hand, accepted: [] }, SHEETS.hand())) return [];
  const clear = () =>
    session.change((sheets) => {
      if (hand.setup) keep(sheets, "hand");
      sheets.hand = SHEETS.hand();
      session.cursor = null;
    });
  return [["Same players and starting stacks", () => nextHand(session)], [
    "Clear the table",
    clear,
  ]];
}

/**
 * A busted player keeps the seat until the dealer says what they do.
 * @param {Question<Hand>} question
 * @param {Api["HandForm"]} hand
 */
export function doubtEmptyStacks(question, hand) {
  const { session, sheet } = question;
  for (const seat of seatsOf(sheet)) {
    const { number, path } = seat;
    const empty = seat.stack && !question.faultsAt([...path, "stack"]).length &&
      hand.seats.some((sent) => sent.seat === number && !sent.starting_stack);
    if (!empty) continue;
    question.faults.push({
      path,
      doubt: true,
      text: `Seat ${number} has no chips left.`,
      remedies: [
        ["Rebuys", () => session.point({ kind: "amount", path: [...path, "stack"] })],
        ["Sits out", () => session.set([...path, "away"], true)],
        ["Leaves", () => reseat(session, sheet.path, number, null)],
      ],
    });
  }
  const killer = allSeats(sheet).find((seat) => seat.number === hand.killer);
  if (killer?.away) {
    const remedies = /** @type {Remedy[]} */ ([["No kill this hand", () =>
      session.set([...sheet.path, "killer"], null)]]);
    question.faults.push({
      path: killer.path,
      doubt: true,
      text: `Seat ${killer.number} has the kill, but is sitting out.`,
      remedies,
    });
  }
}

/** New settings are never dealt in silence. @param {Session} session */
export function settingsHaveChanged(session) {
  const { earlier, table } = session.sheets;
  const last = Object.values(earlier).findLast(({ hand }) => hand)?.hand?.setup;
  const text = last && !playAlike(last, table) &&
    `The settings differ from the last hand’s: ${setupInBrief(session.server, last).join(" · ")}.`;
  return text &&
    caution(text, [
      "Go back to those",
      () => session.set(["table"], { ...structuredClone(last), reference: table.reference }),
    ]);
}

/**
 * A typed rake is carried on from hand to hand, where the drop may have been meant.
 * @param {Question<Hand>} question
 */
export const rakeHidesDrop = ({ session, sheet: { data, setup }, path }) =>
  data.rake && setup.drop.length > 0 &&
  caution("The rake typed here is taken in place of the table’s drop.", [
    "Use the drop",
    () => session.set(path("rake"), null),
  ]);
