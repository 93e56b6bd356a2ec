// The language in use. Each file beside this one holds one topic's words in both languages.

/** @type {"en" | "zh"} */
export let language = "en";

/** @param {"en" | "zh"} chosen */
export function setLanguage(chosen) {
  language = chosen;
}

/**
 * Pairs a topic's English with its Chinese. A word missing from either fails the type check.
 * @template T
 * @param {T} en
 * @param {NoInfer<T>} zh
 * @returns {() => T} The words in the language in use at the time of the call.
 */
export function translated(en, zh) {
  return () => (language === "zh" ? zh : en);
}

/**
 * An English count with its noun: "1 mine", "2 mines".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Seconds with hundredths, cut off as the clock is and not rounded up.
 * @param {number} ms
 */
export function hundredths(ms) {
  return (Math.floor(ms / 10) / 100).toFixed(2);
}
