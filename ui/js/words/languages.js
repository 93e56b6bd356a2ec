// The languages of the page. Each has a line here and a catalogue in `ui/words`.

/**
 * @typedef {object} Language
 * @property {import("../types").Settings["language"]} tag Names its file, its setting and its locale.
 * @property {string} name In the language itself.
 * @property {RegExp} [system] The system languages that choose it. Of two lines that match, the later wins.
 * @property {string} [lang] The page's `lang`, if that says more than the tag.
 * @property {boolean} [isUnspaced] Whether it puts no space between sentences.
 */

/** @type {Language[]} In the order of Settings. */
export const LANGUAGES = [
  { tag: "en", name: "English" },
  { tag: "zh", name: "简体中文", system: /^zh/, lang: "zh-Hans", isUnspaced: true },
];

/** The language of a system that chooses no other, and of a page whose own cannot be loaded. */
export const [FALLBACK] = LANGUAGES;

/** @param {(string | null)[]} locales What the system reports. The first that chooses a language decides. */
export function languageOfSystem(locales) {
  const chosen = locales.map((locale) =>
    LANGUAGES.filter(({ system }) => locale && system?.test(locale)).at(-1),
  );
  return chosen.find(Boolean) ?? FALLBACK;
}
