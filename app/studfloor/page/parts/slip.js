// The printed ruling slip, drawn afresh for each printing and shrunk until it fits one page.

import { UNSEEN } from "../cards.js";
import { h, paint } from "../dom.js";
import { readEntry } from "../money.js";
import { USUAL_CHIP } from "../question.js";
import { places, seatsOf } from "../seating.js";
import { session } from "../session.js";
import { capitalised, optionValue, spoken } from "../words.js";
import { cardIndex } from "./card-face.js";
import { rulesLine, sentences } from "./ruling.js";
import { seatTags } from "./seats.js";

const LARGEST_POINTS = 11;
const SMALLEST_POINTS = 4;

export function prepareSlip({ question, ruling }) {
  const paper = document.getElementById("slip");
  paint(paper, ruling ? slip(ruling, question.at) : h("p", "There is no ruling to print yet."));
  paper.classList.add("measuring");
  for (let points = LARGEST_POINTS; points >= SMALLEST_POINTS; points -= 0.25) {
    paper.style.fontSize = `${points}pt`;
    if (paper.scrollHeight <= paper.clientHeight) break;
  }
  paper.classList.remove("measuring");
}

function slip(ruling, at) {
  const options = Object.entries(ruling.answer.rules).filter(([id]) => id !== "rulebook");
  const time = at.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "long" });
  return [
    h(
      "header",
      h("h1", "Floor ruling"),
      h("p", "Ruling ", h("code", ruling.answer.ruling_id), h("br"), time),
    ),
    h("p", h("b", rulesLine(ruling.answer))),
    ruling.record,
    h("h2", ruling.title),
    ruling.headline,
    ruling.details,
    h("h2", "Why"),
    sentences(ruling),
    h("h2", "Rules applied"),
    h(
      "p.options",
      options
        .map(([id, value]) => `${spoken(id)}: ${optionValue(value).toLowerCase()}`)
        .join(" · "),
    ),
    h(
      "footer",
      ["Table", "Floor signature", "Dealer signature"].map((line) => h("span", line)),
    ),
  ];
}

const written = (card) => (card && card !== UNSEEN ? cardIndex(card) : h("span.index", UNSEEN));

export function entered(entry) {
  const units = entry && readEntry(entry, session.table.unit).units;
  return Number.isInteger(units) ? session.money(units) : "";
}

/** `facts` is [label, text] pairs. Those with no text are left out. */
export const factsRecord = (facts) =>
  h(
    "p",
    facts
      .filter(([, text]) => text)
      .map(([label, text]) => `${label}: ${text}`)
      .join(" · "),
  );

export const chipFact = () => [
  "Smallest chip",
  entered(session.table.chip ?? { text: USUAL_CHIP, unit: session.table.unit }),
];

/** The seats as entered. `columns` is [heading, (seat) => text] pairs. */
export function seatsRecord(layout, read, columns = []) {
  const handOf = (seat) => read?.hands.find((hand) => hand.seat === seat.number);
  const side = (name) => [spoken(name), (seat) => capitalised(handOf(seat)?.[name]?.name ?? "")];
  const all = [
    [
      "Seat",
      (seat) => [seat.number, " ", h("bdi", seat.name), " ", h("i", seatTags(seat).join(", "))],
    ],
    ["Cards", (seat) => h("span.held", places(layout, seat).filter(Boolean).map(written))],
    ...(read ? [side("high"), side("low")] : []),
    ...columns,
  ];
  const community = layout.community && session.sheets[layout.sheet].community;
  return [
    h(
      "table",
      h(
        "tr",
        all.map(([heading]) => h("th", heading)),
      ),
      seatsOf(layout.sheet).map((seat) =>
        h(
          "tr",
          all.map(([, cell]) => h("td", cell(seat))),
        ),
      ),
    ),
    community && h("p", "Community card: ", written(community)),
  ];
}
