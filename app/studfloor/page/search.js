// Finds things by what they are called, however loosely that is typed.

const FILLER = new Set(
  (`a an the of to in on at for from by with and or but so that this it its is are was were be been
  has have had do did does he she they him her his their i we you my our who what when how if then
  there got get gets just s t dealer player players guy someone somebody accidentally`).split(
    /\s+/,
  ),
);

/** Each first word stands for the rest. */
const SPELLINGS = [
  "third 3rd",
  "fourth 4th",
  "fifth 5th",
  "sixth 6th",
  "seventh 7th river",
  "first 1st",
  "one 1",
  "two 2 twice double",
  "three 3",
  "six 6",
  "eight 8",
  "deal dealt",
  "burn burnt",
  "show shown",
  "say said",
  "forget forgot forgotten",
  "throw threw thrown",
  "fall fell",
  "pay paid",
  "not no didn don doesn isn wasn didnt dont doesnt never without",
];
const USUAL = new Map(
  SPELLINGS.map((line) => line.split(" ")).flatMap((words) =>
    words.map((word) => [word, words[0]])
  ),
);

const MOST_FOUND = 8;
// Of the best match's score, and of the phrase that was typed.
const LEAST_SHARE = 0.45;
const LEAST_SCORE = 0.3;

/** @param {string} text */
const wordsOf = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** "Raises", "raised" and "raising" come to the same. @param {string} word */
const stem = (word) =>
  word.replace(/(?<=...)(ing|ed|es|(?<!s)s)$/, "").replace(/(?<=...)e$/, "")
    .replace(/(?<=..)(.)\1$/, "$1");

/** @param {string[]} words */
const terms = (words) =>
  words.filter((word) => !FILLER.has(word)).map((word) => stem(USUAL.get(word) ?? word));

/**
 * Letters to add, drop, change or swap.
 * @param {string} one
 * @param {string} other
 */
function typos(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= one.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= other.length; j++) {
      const swapped = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        rows[i - 1][j - 1] + Number(one[i - 1] !== other[j - 1]),
        swapped ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[one.length][other.length];
}

/**
 * The known words that a typed one may be: itself, or else its completions, or else the nearest.
 * @param {string} word
 * @param {Set<string>} known
 * @param {boolean} unfinished
 */
function readings(word, known, unfinished) {
  const all = [...known];
  if (all.some((other) => stem(other) === stem(word))) return [word];
  const longer = all.filter((other) => other.startsWith(word));
  if (longer.length && (unfinished || word.length > 3)) return longer;
  const allowed = word.length > 5 ? 2 : word.length > 3 ? 1 : 0;
  const near = all.filter((other) => Math.abs(other.length - word.length) <= allowed)
    .map((other) => ({ other, off: typos(word, other) }));
  const least = Math.min(allowed, ...near.map(({ off }) => off));
  return near.filter(({ off }) => off === least).map(({ other }) => other);
}

/**
 * "Holecard" is "hole card", and "mis deal" is "misdeal".
 * @param {string[]} words
 * @param {Set<string>} known
 */
function respaced(words, known) {
  /** @type {string[]} */
  const joined = [];
  for (const word of words) {
    if (joined.length && known.has(joined.at(-1) + word)) joined[joined.length - 1] += word;
    else joined.push(word);
  }
  return joined.flatMap((word) => {
    const cut = [...word].findIndex((_, at) =>
      at > 2 && at < word.length - 1 && known.has(word.slice(0, at)) && known.has(word.slice(at))
    );
    return cut < 0 ? [word] : [word.slice(0, cut), word.slice(cut)];
  });
}

/**
 * The best matches first. A rare word counts for more than a common one, a name that is met whole
 * for more than words met apart, and an earlier name for a little more than a later.
 * @template Thing
 * @param {string} typed
 * @param {Thing[]} things
 * @param {(thing: Thing) => string[]} namesOf
 */
export function search(typed, things, namesOf) {
  const spelt = things.map((thing) => namesOf(thing).map(wordsOf));
  const known = new Set([...spelt.flat(2), ...USUAL.keys()]);
  const named = spelt.map((names) => names.map((name) => terms(respaced(name, known))));
  const bags = named.map((names) => new Set(names.flat()));
  /** @param {string[]} any */
  const weight = (any) => {
    const count = bags.filter((bag) => any.some((term) => bag.has(term))).length;
    // A word that names nothing says little against the others.
    return count ? Math.log(1 + things.length / count) : 1;
  };
  const asked = respaced(wordsOf(typed), known)
    .flatMap((word, index, { length }) =>
      FILLER.has(word) && length > 1 ? [] : [terms(readings(word, known, index === length - 1))]
    );
  const weights = asked.map(weight);
  const whole = weights.reduce((sum, one) => sum + one, 0);
  /** @param {string[]} name */
  const share = (name) =>
    asked.reduce(
      (sum, any, index) => sum + (any.some((term) => name.includes(term)) ? weights[index] : 0),
      0,
    ) / whole;
  /** @param {string[]} name @param {number} index */
  const fit = (name, index) => {
    const met = name.filter((term) => asked.some((any) => any.includes(term))).length;
    return share(name) * (1 + met / (name.length || 1)) / 2 * (1 - Math.min(index, 10) / 200);
  };
  const scored = things.map((thing, index) => ({
    thing,
    score: 0.7 * Math.max(...named[index].map(fit)) + 0.3 * share([...bags[index]]),
  })).sort((one, other) => other.score - one.score);
  const least = Math.max(LEAST_SCORE, LEAST_SHARE * scored[0]?.score);
  return scored.filter(({ score }) => score >= least).slice(0, MOST_FOUND)
    .map(({ thing }) => thing);
}
