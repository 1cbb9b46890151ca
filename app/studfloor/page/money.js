// Typed text to whole cents or chips, and back. Only digits are moved, so no float holds money.

export const UNITS = {
  dollars: { title: "Dollars and cents", display: { decimals: 2, symbol: "$" } },
  chips: { title: "Tournament chips", display: { decimals: 0 } },
};

const MOST = 10n ** 12n;
const GROUPED = /^[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*$/;

/** Gives { units }, or a { fault } with the `readings` that the text could have meant. */
export function readAmount(typed, unit) {
  const text = typed.trim();
  return unit === "dollars" ? readDollars(text.replace(/^\$\s*/, "")) : readChips(text);
}

function readChips(text) {
  if (/^\d+$/.test(text) || GROUPED.test(text)) return counted(text);
  return { fault: `“${text}” is not a whole number of chips.` };
}

function readDollars(text) {
  const [, thousands, rest] = text.match(/^([1-9]\d{0,2})[.,](\d{3})$/) ?? [];
  if (thousands) {
    const readings = [thousands + rest];
    if (rest.endsWith("0")) readings.push(`${thousands}.${rest.slice(0, 2)}`);
    return { fault: `Is “${text}” thousands, or dollars and cents?`, readings };
  }
  const [, whole, point, cents = ""] = text.match(/^(.*?)(?:([.,])(\d{0,2}))?$/) ?? [];
  const grouping = whole?.match(GROUPED)?.[1];
  if (/\d/.test(text) && (/^\d*$/.test(whole) || (grouping && grouping !== point))) {
    return counted(whole + cents.padEnd(2, "0"));
  }
  return { fault: `“${text}” is not an amount in dollars and cents.` };
}

function counted(digits) {
  const units = BigInt(digits.replace(/\D/g, ""));
  return units > MOST ? { fault: "That amount is too large." } : { units: Number(units) };
}

export function writeAmount(units, unit) {
  const { decimals, symbol = "" } = UNITS[unit].display;
  const digits = String(units).padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  const whole = digits.slice(0, point).replace(/\B(?=(\d{3})+$)/g, ",");
  return symbol + whole + (decimals ? `.${digits.slice(point)}` : "");
}

/** An entry remembers the unit that it was typed in, so $27 can never turn into 27 chips. */
export function readEntry(entry, unit) {
  if (entry.unit === unit) return readAmount(entry.text, unit);
  return {
    fault: `“${entry.text}” was entered in ${entry.unit}, and the table is now in ${unit}. Enter it again.`,
    readings: "units" in readAmount(entry.text, unit) ? [entry.text] : [],
  };
}
