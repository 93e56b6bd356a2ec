// Reads a catalogue. It knows as much of i18next's JSON format, version 4, as ours use.

/** @typedef {{ [name: string]: string | Catalogue }} Catalogue */
/** @typedef {string | number | string[]} Value */
/** @typedef {{ count?: number, [name: string]: Value | undefined }} Values `count` chooses the plural form. */

/** `{{name}}`, or `{{name, format}}`. */
export const PLACEHOLDER = /\{\{(\w+)(?:, ([^}]+))?\}\}/g;

/** @type {Record<string, (value: Value | undefined, tag: string) => string>} */
export const FORMATS = {
  number: (value, tag) => Number(value).toLocaleString(tag),
  "list(style: narrow)": (value, tag) =>
    new Intl.ListFormat(tag, { style: "narrow" }).format(/** @type {string[]} */ (value)),
};

/** @type {(catalogue: Catalogue, prefix?: string) => [key: string, text: string][]} */
export const entriesOf = (catalogue, prefix = "") =>
  Object.entries(catalogue).flatMap(([name, entry]) =>
    typeof entry === "string" ? [[prefix + name, entry]] : entriesOf(entry, `${prefix}${name}.`),
  );

/**
 * @param {string} tag
 * @param {Catalogue} catalogue
 * @returns {(key: string, values?: Values) => string}
 */
export function translator(tag, catalogue) {
  const texts = new Map(entriesOf(catalogue));
  /** @type {Intl.PluralRules | undefined} It loads locale data, which a launch seldom needs. */
  let plurals;
  /** @type {(key: string, count: number) => string | undefined} */
  const pluralForm = (key, count) =>
    texts.get(`${key}_${(plurals ??= new Intl.PluralRules(tag)).select(count)}`) ??
    // A newer browser may know a category that the catalogue does not.
    texts.get(`${key}_other`);
  return (key, values = {}) => {
    const text = texts.get(key) ?? pluralForm(key, Number(values.count)) ?? key;
    // One pass with a function, so that nothing in a value is taken for a placeholder or a pattern.
    return text.replace(PLACEHOLDER, (_, name, format) =>
      format ? FORMATS[format](values[name], tag) : `${values[name]}`,
    );
  };
}
