// A table's settings: how they are named, what rules they come to, and how the house fills them in.

import { entryOf, typedEntry, writeEntry } from "./money.js";
import { setup as setupOf } from "./saved/fields.js";
import { STREET_CHOICES } from "./words.js";

/** @typedef {"ante" | "bring_in" | "small_bet" | "big_bet" | "min_bet" | "max_bet"} Bet */

/**
 * The amounts that each structure asks for.
 * @type {Record<string, { title: string, bets: Bet[] }>}
 */
export const STRUCTURES = {
  fixed: { title: "Fixed limit", bets: ["small_bet", "big_bet"] },
  spread: { title: "Spread limit", bets: ["min_bet", "max_bet"] },
  pot: { title: "Pot limit", bets: ["min_bet"] },
  no_limit: { title: "No limit", bets: ["min_bet"] },
};

/** @type {Record<string, string>} */
const LABELS = {
  ante: "Ante",
  bring_in: "Bring-in",
  small_bet: "Small bet",
  big_bet: "Big bet",
  min_bet: "Least bet",
  max_bet: "Most bet",
};

/** @param {Server} _server @param {string} name */
export const stakeTitle = (_server, name) => LABELS[name];

/** Each amount of the stakes, with its path inside them. @param {Stakes} stakes */
export function stakeAmounts({ structure, max_bet: most }) {
  /** @type {Bet[]} */
  const names = ["ante", "bring_in", ...STRUCTURES[structure].bets];
  return names.flatMap((name) => {
    /** @type {(label: string, ...index: number[]) => { name: Bet, label: string, path: Path }} */
    const amount = (label, ...index) => ({ name, label, path: [name, ...index] });
    if (name !== "max_bet") return [amount(LABELS[name])];
    if (most.length < 2) return [amount(LABELS[name], 0)];
    return STREET_CHOICES.map(([, street], index) =>
      amount(`Most on ${street.toLowerCase()}`, index)
    );
  });
}

/** $1, or one tournament chip, until the table says otherwise. @param {Setup} setup */
export const chipEntry = ({ chip, display }) => chip ?? typedEntry("1", display);

/** Such as "$10.00 / $20.00, half kill". @param {Setup} setup */
export function stakesInBrief({ stakes, display }) {
  const { structure, bring_in, small_bet, big_bet, min_bet, max_bet, kill } = stakes;
  const { bets, title } = STRUCTURES[structure];
  /** @type {Partial<Record<Bet, Entry | null>>} */
  const sizes = { small_bet, big_bet, min_bet: min_bet ?? bring_in, max_bet: max_bet.at(-1) };
  const amounts = bets.map((name) => writeEntry(sizes[name], display)).filter(Boolean);
  if (structure !== "fixed") return `${title} ${amounts.join("–")}`.trim();
  return amounts.join(" / ") + (amounts.length && kill ? `, ${kill} kill` : "");
}

/** The house's or a link's rules hold for their own book and game alone. @param {Setup} setup */
export function baseRules({ game, base, rulebook }) {
  const { game: pinnedFor = game, ...rules } = base;
  const holds = pinnedFor === game && (rulebook ?? base.rulebook) === base.rulebook;
  return holds ? rules : { rulebook: rulebook ?? base.rulebook };
}

/** @param {Setup} setup @returns {Record<string, Scalar>} */
export const rulesOf = (setup) => ({ ...baseRules(setup), ...setup.overrides });

/** @typedef {Listing<"/v1/profiles">["default"]} Profile */

/**
 * From a profile, or a hand as the server read it.
 * @param {Partial<Profile> | Api["HandRequest"]} settings
 */
export function setupFrom(
  { game, rules, stakes, chip, split_unit, rake_schedule, display: given },
) {
  // A house that gives amounts and no display counts in chips.
  const counted = given || stakes || chip || rake_schedule?.length;
  const { display } = setupOf({ display: counted ? { symbol: "", decimals: 0, ...given } : {} });
  /** @param {unknown} units */
  const entry = (units) => typeof units === "number" ? entryOf(units, display) : null;
  /** @param {object} fields @param {string[]} plain those that are not money */
  const entries = (fields, ...plain) =>
    Object.fromEntries(
      Object.entries(fields).map((
        [name, value],
      ) => [name, plain.includes(name) ? value : entry(value)]),
    );
  return setupOf({
    game,
    base: rules ?? {},
    display,
    chip: entry(chip ?? (counted ? 1 : null)),
    splitUnit: entry(split_unit),
    stakes: {
      // Stakes that name no ante have none, where a blank would be asked for.
      ...entries(stakes ? { ante: 0, ...stakes } : {}, "structure", "kill"),
      max_bet: [stakes?.max_bet ?? []].flat().map(entry),
    },
    drop: (rake_schedule ?? []).map((row) =>
      entries(row, "name", "min_players", "max_players", "from_street")
    ),
  });
}
