// The words of the language in use. A language is loaded when it is first chosen.

/** @typedef {keyof typeof LOADERS} Language */

const LOADERS = {
  en: () => import("./en/index.js"),
  zh: () => import("./zh/index.js"),
};

/** @type {typeof import("./en/index.js").words} Set by `setLanguage` before anything reads it. */
export let words;
/** @type {Language} The language that `words` is in. */
export let language;
/** @type {Language} */
let lastChosen;

/**
 * @param {Language} chosen
 * @returns {Promise<boolean>} Whether `words` changed.
 */
export async function setLanguage(chosen) {
  lastChosen = chosen;
  if (chosen === language) return false;
  const loaded = await LOADERS[chosen]();
  // The player may have chosen another language while this one was loading.
  if (chosen !== lastChosen) return false;
  words = loaded.words;
  language = chosen;
  return true;
}
