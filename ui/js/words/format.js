// Formats the numbers that appear in sentences.

/**
 * An English count with its noun: "1 mine", "2 mines".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @type {(count: number, one: string, many: string) => string} */
export const plural = (count, one, many) => (count === 1 ? one : many);

/** @param {number[]} terms Written out with their total, as in "1 + 2 = 3". A line breaks only after a plus. */
export function addition(terms) {
  const total = terms.reduce((a, b) => a + b);
  return terms.length > 1 ? `${terms.join("\u00a0+ ")}\u00a0=\u00a0${total}` : `${total}`;
}

/**
 * The names of some settings, each once. A key that has no name is left out.
 * @param {string[]} keys
 * @param {Record<string, string>} names
 */
export function settingNames(keys, names) {
  return [...new Set(keys.filter((key) => Object.hasOwn(names, key)).map((key) => names[key]))];
}

/**
 * Seconds with two decimals. They are rounded down, so that they agree with the clock.
 * @param {number} ms
 */
export function hundredths(ms) {
  return (Math.floor(ms / 10) / 100).toFixed(2);
}

/**
 * A rounded percentage. Only a certainty is shown as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (chance > 0 && rounded === 0) return "<1%";
  return chance < 1 && rounded === 100 ? ">99%" : `${rounded}%`;
}

/** @param {number | null} speed In 3BV per second, or `null` for a game that took no time. */
export function speedText(speed) {
  return speed?.toFixed(2) ?? "–";
}

/** @param {number} ms As seconds with one decimal. */
export const tenths = (ms) => (ms / 1000).toFixed(1);

/** @param {number} efficiency As a percentage, which can be above 100. */
export const efficiencyText = (efficiency) => `${Math.round(efficiency * 100)}%`;
