// Dispute: a showdown or a followed hand, with what the dealer pushed. Who owes whom?

import { h } from "../dom.js";
import { segments } from "../parts/controls.js";
import { verdict } from "../parts/ruling.js";
import { pots } from "../parts/settlement.js";
import { entered } from "../parts/slip.js";
import { Question } from "../question.js";
import { seatsOf } from "../seating.js";
import { session } from "../session.js";
import { capitalised, spoken } from "../words.js";
import { disputed as followedHand } from "./hand-sheet.js";
import { showdown } from "./showdown.js";

const SUBJECTS = { showdown: showdown.disputed, hand: followedHand };
const ABOUT = [
  ["showdown", "The showdown"],
  ["hand", "The followed hand"],
];

const about = () => session.sheets.dispute.about;

function ask(question, subject) {
  const body = subject.request(question);
  // The pushes lie outside the hand in the request.
  question.within = "";
  // A blank is not taken for nothing at a live seat: that would accuse the dealer on a guess.
  const pushes = seatsOf(about()).filter((seat) => seat.pushed || subject.isLive(seat));
  const paid = pushes.map(({ number, path }, index) => ({
    seat: number,
    amount: question.amount(
      [...path, "pushed"],
      `/paid/${index}`,
      "what each live seat was pushed (0 for nothing)",
    ),
  }));
  return question.ask("audit", { [about()]: body, paid });
}

const party = (seat) => (seat === null ? "the house" : `seat ${seat}`);

function findings(answer) {
  if (answer.correct) return verdict("The push was right");
  return [
    answer.faults.map((fault) => verdict("An action was not allowed", fault.detail)),
    answer.transfers.map(({ from, to, amount }) =>
      verdict(`${capitalised(party(from))} owes ${session.money(amount)} to ${party(to)}`),
    ),
    answer.likely_cause &&
      h("p.caution", `Likely mistake: ${spoken(answer.likely_cause).toLowerCase()}`),
  ];
}

function differences(answer) {
  const row = ({ seat, due, paid }) =>
    h(
      "tr",
      h("th", { scope: "row" }, `Seat ${seat}`),
      [paid, due].map((units) => h("td", session.money(units))),
    );
  return (
    answer.differences.length > 0 &&
    h(
      "table.differences",
      { "aria-label": "Differences" },
      h("tr", h("td"), h("th", "Pushed"), h("th", "Due")),
      answer.differences.map(row),
    )
  );
}

function view() {
  const subject = SUBJECTS[about()];
  const question = new Question(`/${about()}`);
  const answer = ask(question, subject);
  const choose = (value) =>
    session.change(({ dispute }) => {
      dispute.about = value;
      session.cursor = null;
    });
  return {
    question,
    layout: subject.layout,
    hint: "A push counts with or without the seat’s uncalled bet.",
    entry: [
      segments("What is disputed", ABOUT, about(), choose),
      subject.felt(question, answer?.due ?? subject.readHands?.(), [["pushed", "Pushed"]]),
    ],
    ruling: answer && {
      answer,
      title: "Dispute",
      headline: findings(answer),
      details: [differences(answer), answer.due && [h("h2", "The right push"), pots(answer.due)]],
      record: subject.record(answer.due, [["Pushed", (seat) => entered(seat.pushed)]]),
    },
  };
}

export const dispute = {
  title: "Dispute",
  sheets: () => ["dispute", about()],
  start: () => (about() === "showdown" ? showdown.start() : null),
  view,
};
