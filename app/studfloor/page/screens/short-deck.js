// Short deck: are there cards enough for seventh street, and if not, what then?

import { h } from "../dom.js";
import {
  captioned,
  faultId,
  faultNotes,
  labelled,
  segmentsFor,
  textFor,
} from "../parts/controls.js";
import { steps, verdict } from "../parts/ruling.js";
import { factsRecord } from "../parts/slip.js";
import { Question } from "../question.js";
import { MOST_SEATS } from "../seating.js";
import { session } from "../session.js";
import { spoken } from "../words.js";

const SHEET = "deck";
const COUNT = [SHEET, "count"];
const PLAYERS = "Players due a last card";
const COUNTS = {
  stub: "Cards in the stub, without the burns",
  dealt: "Cards dealt to players, with folded hands",
};
const WAYS = [
  ["stub", "I counted the stub"],
  ["dealt", "I counted the cards dealt"],
];

function view() {
  const question = new Question();
  const { live, way, count } = session.sheets[SHEET];
  if (!live) question.need("how many players are left");
  if (!count.trim()) question.need("the count of cards");
  else if (!/^\s*\d+\s*$/.test(count))
    question.faults.push({ path: COUNT, text: `“${count}” is not a count of cards.` });
  question.place(`/${way}`, COUNT);
  const answer = question.ask("last-card", { live, [way]: Number(count) });
  const players = Array.from({ length: MOST_SEATS - 1 }, (_, index) => [index + 2, index + 2]);
  return {
    question,
    hint: "Count before seventh street is dealt.",
    entry: h(
      "div.form",
      captioned(PLAYERS, segmentsFor(PLAYERS, players, [SHEET, "live"])),
      segmentsFor("What was counted", WAYS, [SHEET, "way"]),
      labelled(
        COUNTS[way],
        textFor(COUNT, {
          inputmode: "numeric",
          maxlength: 2,
          "aria-invalid": question.faultsAt(COUNT).length > 0,
          "aria-describedby": faultId(COUNT),
        }),
      ),
      faultNotes(question, COUNT),
    ),
    ruling: answer && {
      answer,
      title: "Seventh street",
      headline: verdict(spoken(answer.procedure).replace(/community$/i, "$& card")),
      details: steps(answer.steps),
      record: factsRecord([
        [PLAYERS, live],
        [COUNTS[way], count],
      ]),
    },
  };
}

export const shortDeck = { title: "Short deck", sheets: () => [SHEET], view };
