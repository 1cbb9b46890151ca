// The table's settings. Games, rulebooks and options are whatever the server lists.

import { hasKey, rulebooks, setKey } from "../api.js";
import { h } from "../dom.js";
import { UNITS } from "../money.js";
import { CHIP_FIELD, amountRow, stakeFields } from "../parts/amount-field.js";
import { button, menu, segmentsFor } from "../parts/controls.js";
import { keyForm } from "../parts/notices.js";
import { titleOf } from "../parts/ruling.js";
import { Question, STAKES } from "../question.js";
import { session } from "../session.js";
import { optionValue } from "../words.js";

const panel = (title, ...content) => h("section.panel", h("h2", title), content);
const titled = (entries) => entries.map(({ id, title }) => [id, title]);

function gameAndBook(books) {
  const { game, rulebook } = session.table;
  const rooms = [null, `The room’s: ${titleOf("rulebooks", books.default.rulebook)}`];
  return [
    menu("Game", titled(books.games), game ?? books.default.game, (id) =>
      session.set(["table", "game"], id),
    ),
    menu("Rulebook", [rooms, ...titled(books.rulebooks)], rulebook, (id) =>
      session.set(["table", "rulebook"], id),
    ),
  ];
}

function overrides(books) {
  const { game, rulebook, overrides: chosen } = session.table;
  const book = books.rulebooks.find(({ id }) => id === (rulebook ?? books.default.rulebook));
  const usual = {
    ...book?.options,
    ...book?.in_game[game],
    ...(rulebook ? {} : books.default.overrides),
  };
  const option = ({ id, summary, values, minimum = 0, maximum = -1 }) => {
    const counts = Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
    const choices = [...values, ...counts].map((value) => [value, optionValue(value)]);
    const override = (value) =>
      session.change(({ table }) => {
        if (value === undefined) delete table.overrides[id];
        else table.overrides[id] = value;
      });
    return h(
      "div.option",
      { class: { changed: id in chosen && chosen[id] !== usual[id] } },
      menu(
        summary,
        [[undefined, `Standard: ${optionValue(usual[id] ?? null)}`], ...choices],
        chosen[id],
        override,
      ),
    );
  };
  return [
    h("div.options", books.options.map(option)),
    button("Clear overrides", () => session.set(["table", "overrides"], {}), {
      disabled: !Object.keys(chosen).length,
    }),
  ];
}

function view() {
  const question = new Question();
  const books = rulebooks();
  const stakes = question.stakes();
  question.chip();
  // Only the server knows which stakes make sense together.
  if (session.table.smallBet && session.table.bigBet)
    question.ask("bet-limit", { street: 3, stakes });
  const units = Object.entries(UNITS).map(([id, { title }]) => [id, title]);
  const waiting = h("p.hint", "Waiting for the server’s list.");
  return {
    question,
    alone: true,
    entry: h(
      "div.settings",
      h(
        "div",
        panel("Game", books ? gameAndBook(books) : waiting),
        panel(
          "Money",
          segmentsFor("Unit", units, ["table", "unit"]),
          amountRow(question, [...stakeFields(STAKES), CHIP_FIELD]),
        ),
        panel(
          "This tablet",
          h(
            "p.hint",
            hasKey()
              ? "An API key is saved here. It is never put in a link."
              : "Settings are saved here as you change them. A key is needed only if the server asks for one.",
          ),
          keyForm(),
          hasKey() && button("Forget key", () => setKey("")),
        ),
      ),
      panel("House overrides", books ? overrides(books) : waiting),
    ),
  };
}

export const table = { title: "Table settings", sheets: () => [], view };
