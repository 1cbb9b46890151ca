// The printed ruling slip, drawn afresh for each printing. It shrinks to fit one page, but runs on
// to a second before it gets too small to read.

import { UNSEEN } from "../cards.js";
import { h, render } from "../dom.js";
import { writeEntry } from "../money.js";
import { places, seatsOf } from "../seating.js";
import { chipEntry } from "../setup.js";
import { capitalised, optionValue, spoken } from "../words.js";
import { cardIndex } from "./card-face.js";
import { outcome, reasons, rulesLine, sentences } from "./ruling.js";
import { seatTags } from "./seats.js";

const LARGEST_POINTS = 11;
const SMALLEST_POINTS = 9;

/** @typedef {[heading: string, cell: (seat: Seat) => Content]} Column */
/** @typedef {[label: string, text: unknown]} Fact */

/** @param {View} view */
export function prepareSlip({ question, ruling }) {
  const paper = /** @type {HTMLElement} */ (document.getElementById("slip"));
  render(ruling ? slip(question, ruling) : h("p", "There is no ruling to print yet."), paper);
  paper.classList.add("measuring");
  for (let points = LARGEST_POINTS; points >= SMALLEST_POINTS; points -= 0.25) {
    paper.style.fontSize = `${points}pt`;
    if (paper.scrollHeight <= paper.clientHeight) break;
  }
  paper.classList.remove("measuring");
}

/** @param {Question} question @param {Ruling} ruling */
function slip({ session, at = Date.now() }, ruling) {
  const { answer } = ruling;
  const options = Object.entries(answer.rules).filter(([id]) => !["rulebook", "game"].includes(id));
  const time = new Date(at).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "long" });
  const lines = [!answer.reference.table && "Table", "Floor signature", "Dealer signature"];
  return [
    h(
      "header",
      h("h1", "Floor ruling"),
      h("p", "Ruling ", h("code", answer.ruling_id), h("br"), time),
    ),
    h("p", h("b", rulesLine(session.server, answer))),
    factsRecord(Object.entries(answer.reference).map(([label, text]) => [spoken(label), text])),
    h("h2", ruling.title),
    outcome(ruling),
    ruling.details,
    h("h2", "As entered"),
    ruling.record,
    h("h2", "Why"),
    sentences(reasons(ruling)),
    h("h2", "Rules applied"),
    h(
      // The id is said again, since the signatures may fall on another page.
      "p.options",
      options.map(([id, value]) => `${spoken(id)}: ${optionValue(value).toLowerCase()} · `),
      `studfloor ${answer.version} · Ruling ${answer.ruling_id}`,
    ),
    h("footer", lines.map((line) => line && h("span", line))),
  ];
}

/** @param {string | null} card */
const written = (card) => card && (card === UNSEEN ? h("span.index", UNSEEN) : cardIndex(card));

/** Those with no text are left out. @param {Fact[]} facts */
export const factsRecord = (facts) =>
  h(
    "p",
    facts.filter(([, text]) => text).map((
      [label, text],
      index,
    ) => [index ? " · " : "", `${label}: `, h("bdi", String(text))]),
  );

/** @param {Sheet<Showdown | Hand>} sheet @returns {Fact[]} */
export const payFacts = ({ data, setup }) => [
  ["Smallest chip", writeEntry(chipEntry(setup), setup.display)],
  ["Split in", writeEntry(setup.splitUnit, setup.display)],
  ["Rake", writeEntry(data.rake, setup.display)],
];

/**
 * The seats as entered.
 * @param {Layout} layout
 * @param {Reading | null | undefined} read
 * @param {Column[]} columns
 */
export function seatsRecord(layout, read, columns = []) {
  /** @param {"high" | "low"} name @returns {Column} */
  const side = (
    name,
  ) => [
    spoken(name),
    (seat) =>
      capitalised(read?.hands.find((hand) => hand.seat === seat.number)?.[name]?.name ?? ""),
  ];
  /** @type {Column[]} */
  const all = [
    [
      "Seat",
      (seat) => [seat.number, " ", h("bdi", seat.name), " ", h("i", seatTags(seat).join(", "))],
    ],
    ["Cards", (seat) => h("span.held", places(layout, seat).map(written))],
    ...(read ? [side("high"), side("low")] : []),
    ...columns,
  ];
  const community = layout.community && layout.data.community;
  return [
    h(
      "table",
      h("thead", h("tr", all.map(([heading]) => h("th", heading)))),
      h(
        "tbody",
        seatsOf(layout).map((seat) => h("tr", all.map(([, cell]) => h("td", cell(seat))))),
      ),
    ),
    community && h("p", "Community card: ", written(community)),
  ];
}
