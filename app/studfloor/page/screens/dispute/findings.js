// An audit's answer: every fault, who owes whom, and whether it is too late.

import { h } from "../../dom.js";
import { button, caution } from "../../parts/controls.js";
import { factQuestions, factsGiven, nextFact } from "../../parts/facts.js";
import { steps, verdict } from "../../parts/ruling.js";
import { pots } from "../../parts/settlement.js";
import { factsRecord } from "../../parts/slip.js";
import { capitalised, spoken } from "../../words.js";

/** @typedef {(units: number) => string} Money */

/** @param {number | null} seat */
const party = (seat) => (seat === null ? "the house" : `seat\u00a0${seat}`);

/** @param {Api["AuditAnswer"]} answer @param {Money} money */
function findings(answer, money) {
  const { faults, transfers, likely_cause: cause, deadline } = answer;
  const pushWasRight = answer.push_checked && !answer.differences.length;
  return [
    transfers.map(({ from, to, amount }) =>
      verdict(`${capitalised(party(from))} owes ${money(amount)} to ${party(to)}`)
    ),
    pushWasRight && verdict("The push was right"),
    !answer.push_checked && verdict("The push could not be checked"),
    deadline && verdict(deadline.too_late ? "Too late" : "In time"),
    cause && caution(`Likely mistake: ${spoken(cause).toLowerCase()}`),
    faults.length > 0 &&
    h("h3", faults.length > 1 ? `${faults.length} actions broke a rule` : "An action broke a rule"),
    faults.map(({ detail, source }) => h("p.fault", h("span", detail, " ", h("cite", source)))),
    answer.lines.filter(({ line }) => !faults.some((fault) => fault.line === line))
      .map(({ line, detail }) => h("p.fault", `Line ${line}: ${detail}`)),
  ];
}

/** @param {Api["AuditAnswer"]} answer @param {Money} money */
function details({ differences, due, deadline }, money) {
  /** @param {Api["Difference"]} difference */
  const row = ({ seat, due, paid }) =>
    h("tr", h("th", { scope: "row" }, `Seat ${seat}`), h("td", money(paid)), h("td", money(due)));
  return [
    deadline && steps(deadline.steps),
    differences.length > 0 &&
    h(
      "table.differences",
      { "aria-label": "Differences" },
      h("tbody", h("tr", h("td"), h("th", "Pushed"), h("th", "Due")), differences.map(row)),
    ),
    due && [h("h2", "The right push"), pots(due, money)],
  ];
}

/**
 * @param {Api["AuditAnswer"]} answer
 * @param {Money} money
 * @param {ReturnType<typeof lateness>} late
 * @param {Content} record of the hand, for the slip
 */
export const disputeRuling = (answer, money, late, record) => ({
  answer,
  title: "Dispute",
  headline: findings(answer, money),
  offer: late.offer,
  details: details(answer, money),
  tabled: answer.due ?? { hands: [] },
  record: [record, late.record],
});

/**
 * Whether the book still lets it be put right. Call it once the audit has been asked.
 * @param {Question} question
 * @param {Api["AuditAnswer"] | null} answer
 */
export function lateness(question, answer) {
  const { session } = question;
  const path = question.path("found");
  const found = /** @type {Record<string, Scalar> | null} */ (session.get(path));
  const events = found && session.server.list("/v1/irregularities")?.events;
  const known = events?.find(({ id }) => id === "dispute_deadline")?.facts ?? [];
  const next = known.length ? nextFact(question, "/found", known) : undefined;
  const ask = () => {
    session.set(path, {});
    session.point(null);
  };
  return {
    next,
    offer: !found && Boolean(answer?.transfers.length) && button("Is it too late?", ask),
    questions: found && [
      h(
        "div.row.chosen",
        h("p", "When it was found"),
        button("Leave this out", () => session.set(path, null)),
      ),
      factQuestions(session, path, known, next),
    ],
    record: factsRecord(factsGiven(found, known)),
  };
}
