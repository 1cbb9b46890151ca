// The right-hand pane. A ruling is { answer, title, headline, details?, explanation?, record? }:
// `headline` is what the players wait for, and `record` is what the slip says was entered.

import { findReply, rulebooks } from "../api.js";
import { h } from "../dom.js";
import { linkTo } from "../saved/link.js";
import { session } from "../session.js";
import { listed } from "../words.js";
import { button, labelled, primary, textInput, toggle } from "./controls.js";

export const titleOf = (kind, id) =>
  rulebooks()?.[kind].find((entry) => entry.id === id)?.title ?? id;

export const rulesLine = ({ game, rules }) =>
  `${titleOf("games", game)} · ${titleOf("rulebooks", rules.rulebook)}`;

export const sentences = ({ answer, explanation = answer.explanation }) =>
  h(
    "ol.explanation",
    { "aria-label": "Explanation" },
    explanation.map(({ text, source }) => h("li", text, " ", h("cite", source))),
  );

export const steps = (texts) =>
  h(
    "ol.steps",
    texts.map((text) => h("li", text)),
  );

export const verdict = (text, note) => h("p.verdict", h("b", text), note && h("span", note));

export function rulingPane(screen, { question, ruling, interim, hint }) {
  return h(
    "section.ruling",
    { "aria-label": "Ruling", tabindex: -1 },
    h(
      "div.ruling-body",
      { tabindex: 0, role: "group", "aria-label": "Ruling text" },
      h(
        "div.headline",
        { "aria-live": "polite" },
        ruling ? [h("h2", ruling.title), ruling.headline] : (interim ?? noRuling(question, hint)),
      ),
      ruling && [
        ruling.details,
        h("h2", "Why"),
        sentences(ruling),
        h(
          "p.small-print",
          rulesLine(ruling.answer),
          " · Ruling ",
          h("code", ruling.answer.ruling_id),
        ),
      ],
    ),
    ruling && tools(screen, ruling),
  );
}

function noRuling(question, hint) {
  if (question.faults.length) {
    const texts = new Set(question.faults.map((fault) => fault.text));
    return [
      h("h2", "No ruling yet"),
      [...texts].map((text) => h("p.fault", text)),
      remedy(question),
    ];
  }
  if (question.missing.length) {
    const wanted = listed([...new Set(question.missing.map((need) => need.what))]);
    return [h("h2", "Still needed"), h("p.wanted-next", `Enter ${wanted}.`), h("p.hint", hint)];
  }
  const stuck = findReply("failure") || findReply("locked");
  return stuck ? h("p.hint", "No ruling until the server answers.") : h("p.hint.asking", "Asking…");
}

function remedy(question) {
  if (!question.faults.some((fault) => fault.pointer === "/rules/revision")) return null;
  return [
    h("p.hint", "This ruling was made under another revision of the rules than this server has."),
    button("Rule again with this server’s revision", () =>
      session.set(["table", "revision"], null),
    ),
  ];
}

function tools(screen, ruling) {
  const { link, copied } = session.passing;
  return h(
    "div.ruling-tools",
    link &&
      labelled(
        h("span", { role: "status" }, copied ? "Link copied" : "Copy this link"),
        textInput({
          readonly: true,
          value: link,
          "aria-label": "Link",
          onfocus: (event) => event.target.select(),
        }),
      ),
    h(
      "div.row",
      primary("Show players", () => session.note({ showing: true })),
      button("Print slip", () => print()),
      button("Copy link", () => copyLink(screen, ruling.answer)),
    ),
  );
}

async function copyLink(screen, answer) {
  const sheets = Object.fromEntries(
    ["table", ...screen.sheets()].map((name) => [name, session.sheets[name]]),
  );
  const link = linkTo(session.screen, sheets, answer);
  const { passing } = session;
  session.note({ link });
  // A room's server on plain HTTP gets no clipboard API. The wait lets the link's field be drawn.
  const written = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  passing.copied = written || copyFromField(link);
  session.redraw();
}

function copyFromField(link) {
  const field = document.querySelector(".ruling-tools input");
  field?.select();
  return field?.value === link && document.execCommand("copy");
}

/** The ruling alone and large, and upside down if the players sit across the table. */
export function forThePlayers(ruling) {
  const { flipped } = session.passing;
  const close = () => session.note({ showing: false });
  return h(
    "dialog.players",
    { "aria-label": "Ruling for the players", onclose: close },
    h("div.players-body", { class: { flipped }, tabindex: 0 }, ruling.headline, sentences(ruling)),
    h(
      "div.row",
      toggle("Turn to face them", Boolean(flipped), () => session.note({ flipped: !flipped })),
      primary("Close", (event) => event.target.closest("dialog").close()),
    ),
  );
}
