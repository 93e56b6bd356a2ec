/**
 * Reads digits, including the full-width ones of a Chinese keyboard. Anything else gives NaN.
 * @param {string} text
 */
export function wholeNumber(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}
