// Changing an action in the log. The later cards stay, and so does every action that still fits:
// the server names the first that does not, and says how the hand stood just before it.

import { caution, remedyButtons } from "../../parts/controls.js";
import { choices, hideButton } from "../../parts/dock.js";
import { same } from "../../patches.js";
import { Question } from "../../question.js";
import { listed } from "../../words.js";
import { actionWords, FLOOR_RULINGS } from "./log.js";
import { floorButton, legalMoves, streetOf, turnPrompt, waitingDock, write } from "./moves.js";
import { request } from "./sheet.js";

/** @typedef {{ index: number, fault: Fault, standing: Api["HandAnswer"] | null }} Snag */

/**
 * How the hand stood before an action.
 * @param {Question<Hand>} question
 * @param {number} index
 */
export function standingBefore({ session, sheet }, index) {
  const question = new Question(session, sheet);
  const hand = request(question);
  return question.ask("/v1/hand", { ...hand, actions: hand.actions?.slice(0, index) });
}

/**
 * The first action that the server could not take.
 * @param {Question<Hand>} question
 * @returns {Snag | null}
 */
export function snagIn(question) {
  const { actions } = question.sheet.data;
  for (const fault of question.faults) {
    const index = fault.code === "upcards_missing"
      ? actions.findIndex(({ street, action }) =>
        street >= Number(fault.facts?.street) && !FLOOR_RULINGS.includes(action)
      )
      : Number(fault.pointer?.match(/^\/actions\/(\d+)/)?.[1] ?? -1);
    if (index < 0) continue;
    const action = actions[index];
    if (fault.code !== "upcards_missing") {
      fault.remedies = [["Take it out", () => write(question, { index, replace: true }, null)]];
    }
    if (
      fault.code === "illegal_action" && !action.stood && !FLOOR_RULINGS.includes(action.action)
    ) {
      fault.remedies?.unshift([
        "Let it stand",
        () => write(question, { index, replace: true }, { ...action, stood: true }),
      ]);
    }
    return { index, fault, standing: standingBefore(question, index) };
  }
  return null;
}

/**
 * After a mend, takes out an action that has no turn left: its seat is out, or its street is over.
 * Any other change may be a slip on the way to the right value, and loses nothing.
 * @param {Question<Hand>} question
 * @param {Snag} snag
 */
export function dropSurplus({ session, sheet }, { index, fault, standing }) {
  const step = session.lastStep;
  const mended = step?.cursor?.queue.length ||
    step?.patches.some(({ path }) => path.at(-1) === "actions");
  if (!standing || !mended || session.cursor || fault.code !== "illegal_action") return null;
  const action = sheet.data.actions[index];
  // What was itself just entered is refused to the dealer's face.
  const before = step?.patches.find(({ path }) => path.at(-1) === "actions")?.value;
  if (
    Array.isArray(before) && !before.some((old) => same(old, action))
  ) return null;
  const seat = standing.seats.find((state) => state.seat === action.seat);
  const hasTurn = standing.status === "betting" && action.street >= standing.street &&
    !seat?.folded && !seat?.all_in;
  return hasTurn
    ? null
    : () => session.amend(({ hand }) => hand.dropped.push(...hand.actions.splice(index, 1)));
}

/** @param {Question<Hand>} question */
export function droppedNote({ session, sheet: { data: { dropped } }, display, path }) {
  return dropped.length > 0 && caution(
    `Taken out, since it no longer fits: ${
      listed(dropped.map((action) => actionWords(action, display)))
    }.`,
    ["OK", () => session.set(path("dropped"), [])],
  );
}

/**
 * The turn that the log lacks, or has wrong.
 * @param {Question<Hand>} question
 * @param {number} index
 * @param {Api["HandAnswer"]} standing
 */
export function snagDock(question, index, standing) {
  const { seat, street } = question.sheet.data.actions[index];
  const slot = { index, replace: seat === standing.to_act && street === standing.street };
  const floor = floorButton(question, slot, streetOf(standing), standing.to_act);
  return choices(
    `snag ${index}`,
    turnPrompt(standing),
    legalMoves(question, standing, slot),
    floor,
  );
}

/**
 * What a tapped action may become.
 * @param {Question<Hand>} question
 * @param {Slot} slot
 * @param {Snag | null} snag
 */
export function actionDock(question, slot, snag) {
  const { session, display } = question;
  const action = question.sheet.data.actions[slot.index];
  const standing = standingBefore(question, slot.index);
  if (!action) return waitingDock();
  const inTurn = standing?.to_act === action.seat;
  return choices(
    `mend ${slot.index}`,
    `Change ${actionWords(action, display)}`,
    [
      standing && inTurn && legalMoves(question, standing, slot),
      remedyButtons(
        snag?.index === slot.index && snag.fault.remedies ||
          [["Take it out", () => write(question, slot, null)]],
      ),
    ],
    [
      floorButton(question, slot, action.street, action.seat, "Other"),
      floorButton(question, { ...slot, replace: false }, action.street, null, "Insert"),
      hideButton(() => session.point(null)),
    ],
  );
}
