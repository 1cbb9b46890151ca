// A followed hand as it was entered: its request, its felt and its record. A dispute uses it too.

import { UNSEEN } from "../../cards.js";
import { h } from "../../dom.js";
import { writeEntry } from "../../money.js";
import { amountRow, chipField, entryAt, stakeFields } from "../../parts/amount-field.js";
import { button, faultsAt, handNumber, toggle } from "../../parts/controls.js";
import { rakeAsked, rakeByPotButton, rakeFacts, rakeFields } from "../../parts/rake.js";
import { seatMarker } from "../../parts/seat-editor.js";
import { communityFaults, communityPlace, seatList, vacantSeats } from "../../parts/seats.js";
import { keepsItsOwn } from "../../parts/settings-notes.js";
import { factsRecord, payFacts, seatsRecord } from "../../parts/slip.js";
import { samePath, valueAt } from "../../patches.js";
import { handSize, seatsOf } from "../../seating.js";
import { stakeAmounts, stakesInBrief, STRUCTURES } from "../../setup.js";
import { actionLog, FLOOR_RULINGS } from "./log.js";

/** Stands for a stack that nobody counted: no limit hand comes near it. */
const DEEP = 10 ** 11;

/** @param {Hand} hand @param {number} number */
export const isCounted = ({ seats, stack }, number) => Boolean(seats[number]?.stack ?? stack);

/** @type {Record<string, string>} */
const LEFT_BY = { fold: "folded", dead: "dead hand", muck: "mucked" };

/**
 * `states` is the server's word on the seats, where there is one.
 * @param {Pick<Sheet<Hand>, "path" | "data">} sheet
 * @param {Api["SeatState"][]} [states]
 * @returns {Layout}
 */
export const layoutOf = ({ path, data }, states) => ({
  path,
  data,
  community: true,
  onDemand: true,
  size: (seat, now) =>
    data.setup && !seat.away
      ? handSize(seat, now) - Number(Boolean(seat.ruledLive && !seat.cards[6]))
      : 0,
  standing: ({ number }) => ({
    status: LEFT_BY[
      data.actions.find(({ seat, action }) => seat === number && LEFT_BY[action])?.action ?? ""
    ] ?? "live",
    allIn: states?.find(({ seat }) => seat === number)?.all_in,
  }),
});

/** @param {Sheet<Hand>} sheet */
const killerOf = ({ data, setup: { stakes } }) =>
  stakes.kill && stakes.structure === "fixed" && data.killer || undefined;

/** @param {Question<Hand>} question @returns {Api["HandForm"]} */
export function request(question) {
  const { sheet, path } = question;
  const { button, community, actions, uncounted } = sheet.data;
  const stakes = /** @type {Api["StakesForm"]} */ (question.stakes({ required: true }));
  const seats = question.seats(seatsOf(sheet), (seat, pointer) => ({
    cards: Array.from(
      { length: seat.cards.findLastIndex(Boolean) + 1 },
      (_, index) => seat.cards[index] ?? UNSEEN,
    ),
    ruled_live: seat.ruledLive || undefined,
    starting_stack: question.amount(
      seat.stack ? [...seat.path, "stack"] : path("stack"),
      `${pointer}/starting_stack`,
      !uncounted && "the stacks",
    ) ?? DEEP,
  }));
  if (seats.length < 2) question.need("at least two seats");
  question.place("/actions", path("actions"));
  return {
    stakes,
    seats,
    actions: actions.map((
      { seat, action, to, street, stood },
    ) => /** @type {Api["ActionForm"]} */ ({
      seat,
      action,
      to: to ?? undefined,
      street: FLOOR_RULINGS.includes(action) ? undefined : street,
      stood: stood || undefined,
    })),
    button,
    community,
    killer: killerOf(sheet),
    dead_money: question.amount(path("deadMoney"), "/dead_money"),
    rake: rakeAsked(question),
    ...question.pay(),
  };
}

/**
 * Once the hand is under way the panel folds up, until one of its amounts needs attention.
 * @param {Question<Hand>} question
 * @param {Reading | null | undefined} read
 */
function stakesPanel(question, read) {
  const { session, sheet, path } = question;
  const rakes = rakeFields(sheet);
  /** @type {AmountField[]} */
  const rest = [
    [path("stack"), "Each stack"],
    ...rakes,
    [path("deadMoney"), "Dead money", { placeholder: "0" }],
    chipField(sheet),
  ];
  const byPot = rakeByPotButton(question, read?.pots && { pots: read.pots });
  const concerned = [...question.faults, ...question.missing, session.cursor]
    .some((concern) =>
      [...stakeFields(sheet), ...rest].some(([field]) => samePath(field, concern?.path))
    );
  if (sheet.data.setup && !concerned) {
    const number = sheet.data.number && `Hand ${sheet.data.number} · `;
    const open = () => session.point({ kind: "amount", path: rakes[0][0] });
    return h(
      "div.row",
      button(`${number}${stakesInBrief(sheet.setup)} · stakes and rake`, open),
      byPot,
    );
  }
  const number = session.screen === "hand" && handNumber(question);
  return [amountRow(question, stakeFields(sheet)), amountRow(question, rest, byPot, number)];
}

/**
 * @param {Question<Hand>} question
 * @param {Layout} layout
 * @param {Reading | null | undefined} read
 * @param {{ more?: [string, string][], describe?: (seat: Seat) =>
 *   import("../../parts/seats.js").About, log: Content }} parts
 */
export function felt(question, layout, read, { more = [], describe = () => ({}), log }) {
  const { session, sheet, path } = question;
  const { setup: dealt, community, button, actions } = sheet.data;
  /** @param {Seat} seat */
  const ownStack = (seat) =>
    !dealt || session.isAt("seat", seat.path) || session.isAt("amount", [...seat.path, "stack"]) ||
    question.faultsAt([...seat.path, "stack"]).length > 0;
  const communityInPlay = community || session.isAt("card", path("community"));
  const killer = killerOf(sheet);
  return [
    sheet.path.length === 1 && keepsItsOwn(session, "hand"),
    h(
      "div.money.plain",
      communityInPlay && communityPlace(question, layout, read),
      stakesPanel(question, read),
    ),
    communityFaults(question),
    !actions.length &&
    vacantSeats(session, layout, (seat) => session.set([...seat.path, "name"], seat.name)),
    seatList(question, layout, read, (seat) => {
      const { tools, ...about } = describe(seat);
      /** @type {[string, string, string?][]} */
      const stack = ownStack(seat)
        ? [["stack", "Starting stack", entryAt(question, path("stack"))?.text]]
        : [];
      return {
        ...about,
        tags: [button === seat.number && "Button", killer === seat.number && "Killer"],
        amounts: [...stack, ...(seat.away ? [] : more)],
        tools: [
          seatMarker(question, seat, "button", "Button"),
          sheet.setup.stakes.kill && seatMarker(question, seat, "killer", "Killer"),
          (seat.ruledLive || seat.cards[5]) &&
          toggle(
            "Ruled live with six",
            Boolean(seat.ruledLive),
            () => session.set([...seat.path, "ruledLive"], !seat.ruledLive),
          ),
          !actions.length &&
          toggle(
            "Sits out",
            Boolean(seat.away),
            () => session.set([...seat.path, "away"], !seat.away),
          ),
          tools,
        ],
      };
    }),
    faultsAt(question, path("actions")),
    log,
  ];
}

/**
 * @param {Sheet<Hand>} sheet
 * @param {Layout} layout
 * @param {Reading | null | undefined} read
 * @param {number[]} faulty the actions to mark
 * @param {import("../../parts/slip.js").Column[]} more
 */
export function record(sheet, layout, read, faulty, more = []) {
  const { data: { stack, button, deadMoney, actions }, setup: { stakes, display } } = sheet;
  const killer = killerOf(sheet);
  /** @type {import("../../parts/slip.js").Fact[]} */
  const amounts = stakeAmounts(stakes).map((
    { label, path },
  ) => [label, writeEntry(/** @type {Entry | null} */ (valueAt(stakes, path)), display)]);
  return [
    seatsRecord(layout, read, [[
      "Starting stack",
      (seat) => writeEntry(seat.stack ?? stack, display),
    ], ...more]),
    factsRecord([
      ["Structure", STRUCTURES[stakes.structure].title],
      ...amounts,
      ...payFacts(sheet),
      ...rakeFacts(sheet),
      ["Dead money", writeEntry(deadMoney, display)],
      ["Button", button && `seat ${button}`],
      ["Killer", killer && `seat ${killer}, ${stakes.kill} kill`],
    ]),
    actionLog(actions, display, faulty),
  ];
}
