// Follow a hand: the server says whose turn it is, what they may do, and which cards are owed.

import { h } from "../../dom.js";
import { button, caution, primary } from "../../parts/controls.js";
import { choices } from "../../parts/dock.js";
import { verdict } from "../../parts/ruling.js";
import { payouts, potHeading, pots } from "../../parts/settlement.js";
import { Question } from "../../question.js";
import { listed, potName, STREETS } from "../../words.js";
import { dealingButtons, owedCursor } from "./dealing.js";
import { actionLog } from "./log.js";
import { actionDock, droppedNote, dropSurplus, snagDock, snagIn } from "./mending.js";
import {
  floorButton,
  floorDock,
  legalMoves,
  streetOf,
  turnPrompt,
  wagerDock,
  waitingDock,
  write,
} from "./moves.js";
import {
  afresh,
  doubtEmptyStacks,
  nextHand,
  rakeHidesDrop,
  settingsHaveChanged,
} from "./next-hand.js";
import { felt, layoutOf, record, request } from "./sheet.js";

const HINT = "Give the stakes and the stacks before the ante, and add each seat that is dealt in.";

/** @param {Api["HandAnswer"]} standing */
function whatIsNext({ status, street, to_act: seat }) {
  if (status === "betting") return `Seat ${seat} to act`;
  return status === "dealing" ? `Deal ${STREETS[street].toLowerCase()} street` : "Showdown";
}

/** @param {Question<Hand>} question @returns {Slot} */
const endOfLog = ({ sheet }) => ({ index: sheet.data.actions.length, replace: false });

/**
 * @param {Question<Hand>} question
 * @param {Layout} layout
 * @param {Api["HandAnswer"]} standing
 */
function turnDock(question, layout, standing) {
  const slot = endOfLog(question);
  const floor = floorButton(question, slot, streetOf(standing), standing.to_act);
  const turn = `${standing.status} ${slot.index}`;
  if (standing.status === "betting") {
    return choices(turn, turnPrompt(standing), legalMoves(question, standing, slot), floor);
  }
  if (standing.status !== "complete") {
    return choices(turn, whatIsNext(standing), dealingButtons(question, layout, standing), floor);
  }
  const killer = standing.next_killer
    ? `Seat ${standing.next_killer} kills the next hand`
    : "The hand is over";
  return choices(
    turn,
    killer,
    primary("Next hand", () => nextHand(question.session, standing)),
    floor,
  );
}

/**
 * @param {Question<Hand>} question
 * @param {Layout} layout
 * @param {Api["HandAnswer"]} answer
 * @returns {Ruling}
 */
function rulingOn({ sheet, money }, layout, answer) {
  const { result, street, to_call: toCall, show_order: order, faults } = answer;
  const stood = faults.map(({ detail }) => caution(`Stood: ${detail}`));
  const entered = record(sheet, layout, result, faults.map(({ index }) => index));
  if (result) {
    return {
      answer,
      title: "Pay",
      headline: payouts(result, money),
      details: [pots(result, money), stood],
      tabled: result,
      record: entered,
    };
  }
  const note = toCall
    ? `${money(toCall)} to call`
    : order.length > 0 && `Order of showing: ${listed(order)}`;
  const sofar = answer.pots.map((pot, index) =>
    h("li.pot", potHeading(pot, answer.pots.length > 1 ? potName(index) : "Pot", money))
  );
  return {
    answer,
    title: `${STREETS[street]} street`,
    headline: verdict(whatIsNext(answer), note),
    details: [h("ol.pots", { "aria-label": "Pots so far" }, sofar), stood],
    record: entered,
  };
}

/**
 * @param {Question<Hand>} question
 * @param {Api["HandAnswer"] | null | undefined} standing
 * @param {Seat} seat
 */
function aboutSeat(question, standing, { number }) {
  const state = standing?.seats.find(({ seat }) => seat === number);
  if (!standing || !state) return {};
  const { money } = question;
  const mucks = {
    seat: number,
    action: "muck",
    to: null,
    street: streetOf(standing),
    stood: false,
  };
  const muck = standing.show_order.includes(number) && !question.blocked &&
    button("Mucks", () => write(question, endOfLog(question), mucks), {
      "aria-label": `Seat ${number} mucks`,
    });
  return {
    toAct: standing.to_act === number,
    notes: h(
      "div.row.standing",
      h(
        "p",
        `Stack ${money(state.stack)}`,
        state.wager > 0 && h("b", ` Bet ${money(state.wager)}`),
      ),
      !standing.result && muck,
    ),
    tools: standing.result && muck,
  };
}

/** @param {Question<Hand>} question @returns {View} */
function beforeTheDeal(question) {
  const { session, sheet } = question;
  const hand = request(question);
  doubtEmptyStacks(question, hand);
  const ready = question.ask("/v1/hand", hand);
  const deal = () =>
    session.change((sheets) => {
      sheets.hand.setup = structuredClone(sheets.table);
      session.cursor = null;
    });
  const layout = layoutOf(sheet);
  const prompt = hand.killer ? `Kill pot: seat ${hand.killer} posts` : "";
  return {
    question,
    layout,
    hint: HINT,
    busy: !question.faults.length,
    entry: felt(question, layout, null, { log: null }),
    note: [settingsHaveChanged(session), rakeHidesDrop(question)],
    interim: ready && [h("h2", "Ready"), h("p.wanted-next", "Add any other seats, then tap Deal.")],
    dock: choices("deal", prompt, primary("Deal", deal, { disabled: !ready })),
  };
}

/** @param {Session} session @returns {View} */
function view(session) {
  /** @type {Question<Hand>} */
  const question = new Question(session, session.sheet(["hand"]));
  const { sheet, path, display } = question;
  if (!sheet.data.setup) return beforeTheDeal(question);

  const answer = question.ask("/v1/hand", request(question));
  const snag = snagIn(question);
  const standing = answer ?? snag?.standing;
  const layout = layoutOf(sheet, standing?.seats);
  const { cursor } = session;
  const log = actionLog(
    sheet.data.actions,
    display,
    snag ? [snag.index] : answer?.faults.map(({ index }) => index) ?? [],
    {
      open: (index) =>
        session.point({
          kind: "action",
          path: path("actions", index),
          slot: { index, replace: true },
        }),
      current: cursor && "slot" in cursor ? cursor.slot.index : undefined,
    },
  );

  function dock() {
    if (cursor?.kind === "wager") return wagerDock(question, cursor);
    if (cursor?.kind === "floor") return floorDock(question, layout, cursor);
    if (cursor?.kind === "action") return actionDock(question, cursor.slot, snag);
    if (answer) return turnDock(question, layout, answer);
    if (snag && standing?.status === "betting") return snagDock(question, snag.index, standing);
    if (standing?.status === "dealing") {
      return choices("owed", whatIsNext(standing), dealingButtons(question, layout, standing));
    }
    return !question.blocked && waitingDock();
  }
  const owing = answer ?? (snag?.fault.code === "upcards_missing" ? standing : null);
  return {
    question,
    layout,
    hint: HINT,
    entry: felt(question, layout, answer?.result, {
      describe: (seat) => aboutSeat(question, standing, seat),
      log,
    }),
    note: droppedNote(question),
    ruling: answer && rulingOn(question, layout, answer),
    dock: dock(),
    busy: !answer?.result && !question.faults.length,
    owed: owing && owedCursor(layout, owing),
    sequel: snag && dropSurplus(question, snag),
  };
}

/** @type {Task} */
export const hand = { title: "Follow a hand", owner: () => "hand", view, afresh };
