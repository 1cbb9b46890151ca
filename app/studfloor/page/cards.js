// Cards as they are written and spoken. Which beats which is the server's business.

export const UNSEEN = "??";
export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."shdc"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const SUIT_SIGNS = {
  "♠": "s",
  "♥": "h",
  "♦": "d",
  "♣": "c",
  "♤": "s",
  "♡": "h",
  "♢": "d",
  "♧": "c",
};

export const suitName = (card) => SUIT_NAMES[card[1]];

export function cardName(card) {
  if (card === UNSEEN) return "unseen card";
  return `${RANK_NAMES[RANKS.indexOf(card[0])]} of ${suitName(card)}`;
}

/** Reads "As Kd", "askd" or "10♦" as { cards }, or gives the { stray } word that is no card. */
export function readCards(typed) {
  const plain = typed.replace(/[\ufe0e\ufe0f]/g, "").replace(/[♠-♧]/g, (sign) => SUIT_SIGNS[sign]);
  const words = plain.match(/(?:10|[2-9tjqka])\s*[shdc]|\?\?|[^\s,;/-]+/gi) ?? [];
  const cards = words.map((word) => {
    const short = word.replace(/\s/g, "").replace("10", "T");
    return short[0].toUpperCase() + short.slice(1).toLowerCase();
  });
  const stray = cards.findIndex((card) => card !== UNSEEN && !DECK.includes(card));
  return stray < 0 ? { cards } : { stray: words[stray] };
}
