// The seats on the felt: cards, what they make, and what each is paid.

import { UNSEEN, cardName } from "../cards.js";
import { h } from "../dom.js";
import { SEAT_NUMBERS } from "../saved/format.js";
import { MOST_SEATS, cardCursor, isLive, places, seatAt, seatsOf, seatsShown } from "../seating.js";
import { session } from "../session.js";
import { capitalised } from "../words.js";
import { amountFaults, amountField } from "./amount-field.js";
import { cardFace, chipIcon } from "./card-face.js";
import { button, captioned, faultId, faultNotes } from "./controls.js";
import { seatEditor } from "./seat-editor.js";

const SIDES = ["high", "low"];

/** `describe(seat)` gives any of { status, tags, lit, notes, amounts, tools }. `read` is an answer
 *  with `hands`, and perhaps `pots` and `payouts`. */
export const seatList = (question, layout, read, describe) =>
  h(
    "ol.seats",
    { "aria-label": "Seats" },
    seatsShown(layout.sheet).map((seat) => seatRow(question, layout, seat, read, describe(seat))),
  );

function seatRow(question, layout, seat, read, about) {
  const { status = seat.status, tags = [], lit, notes, amounts = [], tools } = about;
  const editing = session.isAt("seat", seat.path);
  const hand = read?.hands.find((shown) => shown.seat === seat.number);
  const payout = read?.payouts?.find((paid) => paid.seat === seat.number);
  const { community } = session.sheets[layout.sheet];
  const faults = question.faultsAt(seat.path);
  const marks = {
    vacant: seat.vacant,
    out: !isLive({ status }),
    lit: lit || payout,
    wrong: faults.length,
  };
  const fields = amounts.map(([field, label, placeholder]) => [
    [...seat.path, field],
    label,
    { name: `Seat ${seat.number} ${label.toLowerCase()}`, placeholder },
  ]);
  return h(
    "li.seat",
    { key: seat.number, class: marks, "aria-label": `Seat ${seat.number}` },
    button(
      [h("small", "Seat"), h("b", seat.number), h("small", editing ? "close" : "edit")],
      () => session.point(editing ? null : { kind: "seat", path: seat.path }),
      {
        class: { badge: true },
        "aria-label": `Edit seat ${seat.number}`,
        "aria-expanded": editing,
      },
    ),
    h(
      "div.cards",
      places(layout, seat).map((card, index) =>
        cardPlace(cardCursor(seat, index), `Seat ${seat.number}, card ${index + 1}`, {
          card: card ?? (layout.faceDown?.(seat, index) ? UNSEEN : null),
          hand,
          odd: oddChipCards(read).includes(card),
          wrong: faults.some((fault) => fault.text.includes(`(${card})`)),
          describedBy: faultId(seat.path),
        }),
      ),
      // Shown again in each hand, so that all five cards that play can be marked.
      hand &&
        community &&
        cardPlace(
          { kind: "card", path: [layout.sheet, "community"] },
          `Seat ${seat.number}, community card`,
          { card: community, hand, shared: true },
        ),
    ),
    h(
      "div.about",
      h(
        "p.who",
        payout &&
          h(
            "b.takes",
            amounts.some(([field]) => field === "pushed") && h("small", "Due "),
            session.money(payout.amount),
          ),
        seat.name && h("bdi.name", seat.name),
        [...seatTags({ ...seat, status }), ...tags]
          .filter(Boolean)
          .map((tag) => h("span.tag", tag)),
      ),
      handNames(hand),
      notes,
    ),
    h(
      "div.row.seat-amounts",
      fields.map((field) => amountField(question, ...field)),
    ),
    h(
      "div.below",
      faultNotes(question, seat.path),
      editing && seatEditor(layout, seat, tools),
      fields.map(([path]) => amountFaults(question, path)),
    ),
  );
}

export const seatTags = (seat) =>
  [
    !isLive(seat) && capitalised(seat.status),
    seat.allIn && "All-in",
    seat.ruledLive && "Ruled live",
  ].filter(Boolean);

const sideMark = (side) => h(`i.mark.${side}`, { "aria-hidden": true }, side[0].toUpperCase());

const handNames = (hand) =>
  SIDES.filter((side) => hand?.[side]).map((side) =>
    h("p.hand-name", sideMark(side), h("span.unseen", `${side}: `), capitalised(hand[side].name)),
  );

const oddChipCards = (read) =>
  (read?.pots ?? [])
    .flatMap((pot) => pot.awards.map((award) => award.odd_chip_card))
    .filter(Boolean);

function openPicker(cursor, event) {
  // A click with no pointer came from a keyboard, whose owner would rather type.
  session.passing.wantsTyping = event.detail === 0;
  session.point(cursor);
}

function cardPlace(cursor, where, { card, hand, odd, wrong, shared, describedBy }) {
  const sides = SIDES.filter((side) => hand?.[side]?.cards.includes(card));
  const current = session.isAt("card", cursor.path);
  const said = [card ? cardName(card) : "empty", ...sides.map((side) => `plays ${side}`)];
  if (odd) said.push("decides the odd chip");
  return button(
    [
      card ? cardFace(card) : h("span.card.empty"),
      h("span.marks", sides.map(sideMark)),
      odd && chipIcon(),
    ],
    (event) => openPicker(cursor, event),
    {
      class: { place: true, current, odd, wrong, shared, idle: hand && !sides.length && !odd },
      "aria-label": `${where}: ${said.join(", ")}`,
      "aria-current": current,
      "aria-describedby": describedBy,
    },
  );
}

export function communityPlace(sheet, read) {
  const path = [sheet, "community"];
  const card = session.get(path);
  const odd = oddChipCards(read).includes(card);
  return h(
    "div.community",
    captioned(
      "Community",
      cardPlace({ kind: "card", path }, "Community card", {
        card,
        odd,
        describedBy: faultId(path),
      }),
    ),
  );
}

/** Every painted number, so that none moves as seats fill. Unless `sit` is given, one opens for its cards. */
export function vacantSeats(sheet, sit = (seat, event) => openPicker(cardCursor(seat, 0), event)) {
  const full = seatsOf(sheet).length >= MOST_SEATS;
  const choice = (number) => {
    const seat = seatAt(sheet, number);
    return button(number, (event) => sit(seat, event), {
      "aria-label": `Add seat ${number}`,
      disabled: full || !seat.vacant,
    });
  };
  return h("div.row.vacancies", h("span.caption", "Add seat"), SEAT_NUMBERS.map(choice));
}
