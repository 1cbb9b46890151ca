// A followed hand as it was entered: its request, its felt and its record. A dispute uses it too.

import { UNSEEN } from "../cards.js";
import { h } from "../dom.js";
import { writeAmount } from "../money.js";
import { CHIP_FIELD, amountRow, stakeFields } from "../parts/amount-field.js";
import { button, faultNotes } from "../parts/controls.js";
import { dealerButton } from "../parts/seat-editor.js";
import { communityPlace, seatList, vacantSeats } from "../parts/seats.js";
import { chipFact, entered, factsRecord, seatsRecord } from "../parts/slip.js";
import { STAKES } from "../question.js";
import { samePath, session } from "../session.js";
import { STREETS, spoken } from "../words.js";

export const SHEET = "hand";
const LEFT_BY = new Map([
  ["fold", "folded"],
  ["muck", "mucked"],
]);

export const sheet = () => session.sheets.hand;

const dealtCount = (seat) => seat.cards.findLastIndex(Boolean) + 1;

export const layout = {
  sheet: SHEET,
  community: true,
  onDemand: true,
  size: (seat) => (!sheet().started ? 0 : sheet().community && !seat.cards[6] ? 6 : 7),
  // Down cards are not entered until they are shown.
  faceDown: (seat, index) => index < dealtCount(seat),
};

const cardsOf = (seat) =>
  Array.from({ length: dealtCount(seat) }, (_, index) => seat.cards[index] ?? UNSEEN);

const statusOf = (seat) =>
  LEFT_BY.get(sheet().actions.findLast((action) => action.seat === seat.number)?.action) ?? "live";

function actionsTaken(question) {
  const path = [SHEET, "actions"];
  question.place(`${question.within}/actions`, path);
  const index = sheet().actions.findIndex(
    ({ to, unit }) => to !== null && unit !== session.table.unit,
  );
  if (index >= 0) {
    const text = `This hand was bet in ${sheet().actions[index].unit}, and the table is now in ${session.table.unit}.`;
    question.faults.push({ path, pointer: `/actions/${index}`, text });
  }
  return sheet().actions.map(({ seat, action, to, street }) => ({ seat, action, to, street }));
}

export function request(question) {
  const { button: dealer, community } = sheet();
  const stakes = question.stakes(["ante", "bringIn", "smallBet", "bigBet"]);
  const seats = question.seats(SHEET, (seat, pointer) => ({
    cards: cardsOf(seat),
    starting_stack: question.amount(
      seat.stack ? [...seat.path, "stack"] : [SHEET, "stack"],
      `${pointer}/starting_stack`,
      "the stacks",
    ),
  }));
  if (seats.length < 2) question.need("at least two seats");
  const actions = actionsTaken(question);
  const rake = question.amount([SHEET, "rake"], "/rake");
  return { stakes, seats, actions, button: dealer, community, rake, chip: question.chip() };
}

export function takeAction(seat, action, to, street) {
  session.change(({ hand }) => {
    hand.actions.push({ seat, action, to: to ?? null, unit: session.table.unit, street });
    session.cursor = null;
  });
}

export function actionWords({ action, to, unit = session.table.unit }) {
  const joiner = ["raise", "complete"].includes(action) ? " to " : " ";
  return spoken(action) + (Number.isInteger(to) ? joiner + writeAmount(to, unit) : "");
}

function actionLog() {
  const byStreet = Object.entries(STREETS).map(([street, name]) => {
    const actions = sheet().actions.filter((action) => String(action.street) === street);
    // A call's `to` is the whole wager, which is not what its button said that it cost.
    const told = actions.map((taken) => (taken.action === "call" ? { ...taken, to: null } : taken));
    const said = told.map((action) => `seat ${action.seat} ${actionWords(action).toLowerCase()}`);
    return actions.length > 0 && h("li", h("b", `${name}: `), said.join(", "));
  });
  return h("ol.actions", { "aria-label": "Actions so far" }, byStreet);
}

/** Changing a card or the stakes can make a later action illegal. */
function takeBack({ pointer }) {
  const index = pointer?.match(/\/actions\/(\d+)/)?.[1];
  return (
    index &&
    button("Take back from that action", () =>
      session.set([SHEET, "actions"], sheet().actions.slice(0, Number(index))),
    )
  );
}

function stakesPanel(question) {
  const stack = [[SHEET, "stack"], "Each stack"];
  const rake = [[SHEET, "rake"], "Rake", { placeholder: "0" }];
  const rows = [stakeFields(STAKES), [stack, rake, CHIP_FIELD]];
  // Once the hand is under way the panel folds up, until one of its amounts needs attention.
  const concerned = [...question.faults, ...question.missing, session.cursor].some((concern) =>
    rows.flat().some(([path]) => samePath(path, concern?.path)),
  );
  if (!sheet().started || concerned) return rows.map((fields) => amountRow(question, fields));
  const { smallBet, bigBet } = session.table;
  return button(`${entered(smallBet)} / ${entered(bigBet)} · stakes and rake`, () =>
    session.point({ kind: "amount", path: rake[0] }),
  );
}

/** `describe(seat)` adds to what is shown at each seat. */
export function felt(question, read, more = [], describe = () => ({})) {
  const { started, stack, community, button: dealer } = sheet();
  const ownStack = (seat) =>
    !started ||
    session.isAt("seat", seat.path) ||
    session.isAt("amount", [...seat.path, "stack"]) ||
    question.faultsAt([...seat.path, "stack"]).length > 0;
  const communityInPlay = community || session.isAt("card", [SHEET, "community"]);
  return [
    h("div.money.plain", communityInPlay && communityPlace(SHEET, read), stakesPanel(question)),
    faultNotes(question, [SHEET, "community"]),
    faultNotes(question, [SHEET, "actions"], takeBack),
    !sheet().actions.length &&
      vacantSeats(SHEET, (seat) => session.set([...seat.path, "name"], "")),
    seatList(question, layout, read, (seat) => {
      const { tags = [], tools, ...about } = describe(seat);
      return {
        ...about,
        status: statusOf(seat),
        tags: [dealer === seat.number && "Button", ...tags],
        amounts: [...(ownStack(seat) ? [["stack", "Starting stack", stack?.text]] : []), ...more],
        tools: [dealerButton(SHEET, seat), tools],
      };
    }),
    actionLog(),
  ];
}

export function record(read, more = []) {
  const { stack, rake, button: dealer } = sheet();
  const stakes = STAKES.map(({ field, label }) => [label, entered(session.table[field])]);
  return [
    seatsRecord(layout, read, [
      ["Starting stack", (seat) => entered(seat.stack ?? stack)],
      ...more,
    ]),
    factsRecord([
      ...stakes,
      chipFact(),
      ["Rake", entered(rake)],
      ["Button", dealer && `seat ${dealer}`],
    ]),
    actionLog(),
  ];
}

export const disputed = {
  layout,
  request,
  felt,
  record,
  isLive: (seat) => statusOf(seat) === "live",
};
