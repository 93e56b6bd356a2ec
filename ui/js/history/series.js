// The arithmetic behind the plot of a player's wins. It uses no DOM.

/** How many days each range has, up to and including today. */
export const RANGE_DAYS = { week: 7, month: 30, year: 365, all: undefined };

/**
 * The local midnight at which a range begins, in Unix milliseconds.
 * @param {keyof typeof RANGE_DAYS} range
 * @param {Date} now
 */
export function startOf(range, now) {
  const days = RANGE_DAYS[range];
  return days && new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1 - days).getTime();
}

/** @param {number} count How many values there are. A few get a short window, so that it still moves. */
export const windowFor = (count) => (count < 15 ? 3 : count < 60 ? 5 : count < 300 ? 20 : 50);

/** @param {number[]} values Unlike a mean, it is not swayed by one game that was left running. */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * For each value, the median of it and those just before it. The first few share one full window.
 * @param {number[]} values
 * @param {number} window
 */
export const rollingMedians = (values, window) =>
  values.map((_, index) => {
    const first = Math.max(index + 1 - window, 0);
    return median(values.slice(first, first + window));
  });

/**
 * Round values for an axis, from at or below the lowest value to at or above nearly all of them. A
 * game that was left running for an hour must not flatten the rest.
 * @param {number[]} values
 */
export function axisFor(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const quantile = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))];
  const [low, high] = [sorted[0], Math.min(quantile(1), 3 * quantile(0.75) || Infinity)];
  const rough = (high - low || high || 1) / 3;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) =>
    Number(((first + index) * step).toPrecision(6)),
  );
}
