// Irregularity: choose what happened, answer what the remedy turns on, and read the remedy.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { button, segments, textInput } from "../parts/controls.js";
import { steps, titleOf, verdict } from "../parts/ruling.js";
import { factsRecord } from "../parts/slip.js";
import { Question } from "../question.js";
import { session } from "../session.js";
import { optionValue, spoken } from "../words.js";

const SHEET = "irregularity";

const choose = (event) => session.set([SHEET], { event, facts: {} });

function factQuestion({ id, question, type, choices = [true, false] }, wanted) {
  const path = [SHEET, "facts", id];
  const count = ({ target }) =>
    session.type(path, /^\d+$/.test(target.value) ? Number(target.value) : null);
  return h(
    "div.fact",
    { key: id, class: { wanted } },
    h("p", question, wanted && h("span.tag", "Needed")),
    type === "integer"
      ? textInput({
          inputmode: "numeric",
          maxlength: 2,
          "aria-label": question,
          value: String(session.get(path) ?? ""),
          oninput: count,
        })
      : segments(
          question,
          choices.map((value) => [value, optionValue(value)]),
          session.get(path),
          (value) => session.set(path, value),
        ),
  );
}

function rulingOn(answer, event) {
  const { facts } = session.sheets[SHEET];
  const other = ({ rulebook, outcome, steps: theirs }) => [
    h("h3", `${titleOf("rulebooks", rulebook)}: ${spoken(outcome).toLowerCase()}`),
    steps(theirs),
  ];
  const given = event.facts.map(({ id, question }) => [
    question.replace(/\?$/, ""),
    (facts[id] ?? null) !== null && optionValue(facts[id]),
  ]);
  return {
    answer,
    title: event.title,
    headline:
      answer.outcome === "no_entry"
        ? verdict("No entry in this rulebook", "The floor decides. Other rulebooks say:")
        : verdict(spoken(answer.outcome)),
    details: [steps(answer.steps), answer.others.map(other)],
    record: factsRecord(given),
  };
}

function view() {
  const question = new Question();
  const { event: chosen, facts } = session.sheets[SHEET];
  const events = ask("irregularities").answer?.events ?? [];
  const event = events.find(({ id }) => id === chosen);
  if (!event) {
    if (events.length) question.need("what happened");
    const list = h(
      "div.events",
      events.map(({ id, title }) => button(title, () => choose(id))),
    );
    return { question, hint: "Choose it from the list.", entry: [h("h2", "What happened?"), list] };
  }
  const answer = question.ask("irregularity", { event: chosen, facts });
  // The server asks for a fact by refusing. That is a question to put, not a fault to show.
  const wanted = event.facts.filter(
    ({ id }) =>
      (facts[id] ?? null) === null &&
      question.faults.some(({ pointer }) => pointer === `/facts/${id}`),
  );
  return {
    question,
    ruling: answer && rulingOn(answer, event),
    interim: wanted.length
      ? [h("h2", "The remedy turns on"), wanted.map((fact) => h("p.wanted-next", fact.question))]
      : null,
    entry: [
      h(
        "div.row.chosen",
        h("p", event.title),
        button("Something else", () => choose(null)),
      ),
      event.facts.map((fact) => factQuestion(fact, wanted.includes(fact))),
    ],
  };
}

export const irregularity = { title: "Irregularity", sheets: () => [SHEET], view };
