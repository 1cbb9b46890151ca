// A showdown's answer: what each seat takes, then the pots in the order that they are pushed.

import { h } from "../dom.js";
import { session } from "../session.js";
import { potName, seatsListed, spoken } from "../words.js";
import { cardIndex, chipIcon } from "./card-face.js";

const SHARES = { both: "High and low" };

export const nameAt = (answer, seat) => answer.names.find((named) => named.seat === seat)?.name;

export const tile = (answer, seat, value, note) =>
  h(
    "li.tile",
    h("span.who", `Seat ${seat} `, h("bdi.name", nameAt(answer, seat))),
    h("b", { class: { long: value.length > 9 } }, value),
    note && h("span.caption", note),
  );

export const payouts = (answer) =>
  h(
    "ul.tiles",
    { "aria-label": "Payouts" },
    answer.payouts.map(({ seat, amount }) => {
      const refund = answer.refunds.find((back) => back.seat === seat);
      return tile(
        answer,
        seat,
        session.money(amount),
        refund && `and ${session.money(refund.amount)} back`,
      );
    }),
  );

export function pots(answer) {
  const { money } = session;
  const inPushOrder = answer.pots.map((pot, index) => ({ ...pot, index })).reverse();
  const several = inPushOrder.length > 1;
  return [
    answer.refunds.map(({ seat, amount }) =>
      h("p.refund", `First return the uncalled ${money(amount)} to seat\u00a0${seat}.`),
    ),
    h(
      "ol.pots",
      { "aria-label": "Pots in push order" },
      inPushOrder.map((pot, turn) =>
        h(
          "li.pot",
          h(
            "h3",
            several && h("span.turn", `Push ${turn + 1}`),
            h("span", several ? potName(pot.index) : "Pot", " · ", h("b", money(pot.amount))),
            h(
              "small",
              pot.rake > 0 && `less ${money(pot.rake)} rake · `,
              seatsListed(pot.eligible),
            ),
          ),
          h("ul", pot.awards.map(award)),
        ),
      ),
    ),
  ];
}

const award = ({ seat, share, amount, odd_chip: odd, odd_chip_card: card }) =>
  h(
    "li.award",
    h(`span.share.${share}`, SHARES[share] ?? spoken(share)),
    h("span.to", `Seat ${seat}`),
    odd && h("span.odd-chip", chipIcon(), "Odd chip", card && cardIndex(card)),
    h("b", session.money(amount)),
  );
