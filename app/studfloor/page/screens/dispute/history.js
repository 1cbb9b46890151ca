// A hand as a poker site or a room's system wrote it, stepped through street by street.

import { readCards } from "../../cards.js";
import { h } from "../../dom.js";
import { entryOf } from "../../money.js";
import { button, labelled, toggle } from "../../parts/controls.js";
import { choices } from "../../parts/dock.js";
import { turnsOn } from "../../parts/facts.js";
import { communityPlace, seatList } from "../../parts/seats.js";
import { Question } from "../../question.js";
import { SHEETS } from "../../saved/format.js";
import { lines } from "../../saved/shapes.js";
import { setupFrom } from "../../setup.js";
import { STREETS } from "../../words.js";
import { actionLog } from "../hand/log.js";
import { layoutOf, record } from "../hand/sheet.js";
import { disputeRuling, lateness } from "./findings.js";

const PUSH = 8;
const LONGEST = 60_000;
const TOO_LONG =
  "That is too long for one hand. Copy out the hand in dispute, or audit the whole file with the studfloor command.";

/** @typedef {NonNullable<Api["AuditAnswer"]["hand"]>} HandAsRead */

/** @param {Session} session @param {string} text */
function enter(session, text) {
  if (text.length > LONGEST) return session.note({ unreadFile: TOO_LONG });
  session.type(["history"], SHEETS.history({ written: lines(text) }));
}

/**
 * Sites write UTF-8, UTF-16 with its mark, and Windows' own.
 * @param {Session} session
 * @param {File | undefined} file
 */
async function open(session, file) {
  if (!file) return;
  if (file.size > 2 * LONGEST) return session.note({ unreadFile: TOO_LONG });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  enter(session, text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text);
}

/** @param {Session} session @param {boolean} read whether the text has been understood */
function textBox(session, read) {
  const { unreadFile } = session.passing;
  return h(
    "div.history-text",
    { class: { read } },
    labelled(
      "Hand history",
      h("textarea", {
        "aria-label": "Hand history",
        placeholder: "Paste one hand, or drop its file.\nPokerStars, Full Tilt, Winning or PHH.",
        spellcheck: false,
        wrap: "off",
        value: session.sheets.history.written,
        onInput: (/** @type {Typed} */ { target }) => enter(session, target.value),
      }),
    ),
    h(
      "label.file",
      "Open a file",
      h("input", {
        type: "file",
        onChange: (/** @type {Typed} */ { target }) =>
          open(session, target.files?.[0]).then(() => target.value = ""),
      }),
    ),
    unreadFile && h("p.fault", { role: "alert" }, unreadFile),
  );
}

/** @param {string | string[] | null | undefined} cards */
const cardList = (cards) => readCards([cards ?? []].flat().join(" ")).cards;

/**
 * The hand as far as a street, in the shape of a followed one.
 * @param {HandAsRead} hand
 * @param {number} street
 * @returns {Sheet<Hand>}
 */
function sheetAt(hand, street) {
  const setup = setupFrom(hand);
  const seats = hand.seats.map(({ seat, name, cards, starting_stack: stack }) => [
    seat,
    {
      name: name ?? "",
      cards: cardList(cards).slice(0, street),
      stack: entryOf(stack, setup.display),
    },
  ]);
  let latest = 3;
  const actions = (hand.actions ?? []).map(({ seat, action, to, street, stood }) => {
    latest = Number(street ?? latest);
    return { seat, action, to, street: latest, stood: Boolean(stood) };
  });
  const data = SHEETS.hand({
    setup,
    seats: Object.fromEntries(seats),
    actions: actions.filter((action) => action.street <= street),
    community: street >= 7 ? cardList(hand.community)[0] : null,
    button: hand.button,
    rake: typeof hand.rake === "number" ? entryOf(hand.rake, setup.display) : null,
  });
  return { path: ["hand"], data, setup, setupPath: ["history"] };
}

/**
 * @param {Session} session
 * @param {Api["AuditAnswer"]} answer
 * @param {HandAsRead} hand
 */
function stepThrough(session, answer, hand) {
  const whole = sheetAt(hand, PUSH);
  const { actions } = whole.data;
  const faulty = answer.faults.map(({ index }) => index);
  const atFault = [
    ...faulty.map((index) => Number(actions[index]?.street)),
    ...(answer.differences.length || answer.lines.length > faulty.length ? [PUSH] : []),
  ];
  const last = Math.max(
    3,
    ...actions.map(({ street }) => street),
    ...hand.seats.map(({ cards }) => cardList(cards).length),
  );
  const stops = [...Array.from({ length: last - 2 }, (_, index) => index + 3), PUSH];
  const street = session.passing.street ?? atFault[0] ?? PUSH;

  const sheet = sheetAt(hand, street);
  const question = new Question(session, sheet);
  const { money } = question;
  const sofar = {
    ...hand,
    house: false,
    seats: hand.seats.map((seat) => ({ ...seat, cards: cardList(seat.cards).slice(0, street) })),
    community: sheet.data.community,
    actions: hand.actions?.slice(0, sheet.data.actions.length),
  };
  const standing = session.server.ask("/v1/hand", sofar).answer;
  const layout = { ...layoutOf(sheet, standing?.seats), readOnly: true };
  const ended = street === PUSH;
  /** @param {Seat} seat */
  const pushed = (seat) => answer.paid.find((push) => push.seat === seat.number)?.amount;
  /** @param {Seat} seat */
  const notes = (seat) => {
    const [paid, state] = [pushed(seat), standing?.seats.find((one) => one.seat === seat.number)];
    const wrong = answer.differences.some((difference) => difference.seat === seat.number);
    if (ended) {
      return (paid || wrong) && h("p.action", { class: { wrong } }, `Pushed ${money(paid ?? 0)}`);
    }
    return state && h("p", `Put in ${money(state.contributed)}`);
  };
  const stepper = stops.map((stop) =>
    toggle(
      [STREETS[stop] ?? "Push", atFault.includes(stop) && h("small.at-fault", " fault")],
      stop === street,
      () => session.note({ street: stop }),
    )
  );
  const pot = standing?.pots.reduce((sum, { amount }) => sum + amount, 0);
  const next = stops[stops.indexOf(street) + 1];
  const told = answer.faults.filter(({ index }) => actions[index]?.street === street);
  return {
    question,
    whole: { ...layoutOf(whole), readOnly: true },
    felt: [
      sheet.data.community && h("div.row", communityPlace(question, layout)),
      told.map(({ line, detail }) => h("p.fault", line ? `Line ${line}: ${detail}` : detail)),
      actionLog(sheet.data.actions, question.display, faulty),
      seatList(question, layout, ended ? answer.due : null, (seat) => ({ notes: notes(seat) })),
    ],
    dock: choices(
      "streets",
      `${ended ? "The push" : `After ${STREETS[street].toLowerCase()} street`}${
        pot ? `: ${money(pot)} in the pot` : ""
      }`,
      h("div.segments.stepper", { role: "group", "aria-label": "Street" }, stepper),
      button("Next", () => session.note({ street: next }), { "data-quick": true, disabled: !next }),
    ),
    record: record(
      whole,
      layoutOf(whole, ended ? standing?.seats : undefined),
      answer.due,
      faulty,
      [["Pushed", (seat) => pushed(seat) ? money(Number(pushed(seat))) : ""]],
    ),
  };
}

/**
 * The record brings its own game, rules and money, so the table's are not sent.
 * @param {Session} session
 * @returns {View}
 */
export function disputedHistory(session) {
  const question = new Question(session, session.sheet(["history"]));
  const { written, applied, found } = session.sheets.history;
  if (!written.trim()) question.need("a hand history");
  const answer = question.askBare("/v1/audit", {
    history: written,
    found: found ?? undefined,
    ...(applied && { house: false, .../** @type {Api["AuditRequest"]} */ (applied) }),
  });
  const late = lateness(question, answer);
  const shown = answer?.hand && stepThrough(session, answer, answer.hand);
  const money = (shown?.question ?? question).money;
  if (shown) {
    question.sheet = {
      ...question.sheet,
      setup: shown.question.sheet.setup,
      setupPath: ["history"],
    };
  }
  const onDrop = (/** @type {DragEvent} */ { dataTransfer }) =>
    open(session, dataTransfer?.files[0]);
  return {
    question,
    layout: shown?.whole,
    hint: "Paste the text of one hand, or drop its file on the table.",
    entry: h(
      "div.history-drop",
      { onDrop },
      shown?.felt,
      textBox(session, Boolean(shown)),
      late.questions,
    ),
    dock: shown?.dock,
    busy: Boolean(shown),
    interim: late.next && turnsOn(late.next),
    ruling: answer && disputeRuling(answer, money, late, shown?.record),
  };
}
