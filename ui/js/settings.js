// The player's settings: the page's copy, and the look and language that follow from it.

import { inOrder, readSettings, systemLocale, updateSettings } from "./api.js";
import { setLanguage } from "./words/language.js";

/** @import { Settings } from "./types" */

/** @type {Readonly<Settings>} Set by `loadSettings` before anything reads it. */
export let settings;

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {string | null} */
let locale = null;
const save = inOrder();
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export async function loadSettings() {
  [settings, locale] = await Promise.all([readSettings(), systemLocale()]);
  apply();
  systemIsDark.addEventListener("change", apply);
  addEventListener("languagechange", apply);
}

/** Reads the settings again, after Rust has changed them. */
export async function reloadSettings() {
  settings = await save(readSettings);
  apply();
}

/**
 * Applies changes at once, and saves them behind the scenes.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  const saveThem = rememberSettings(changes);
  apply();
  return saveThem();
}

/**
 * Takes note of changes that the screen shows already.
 * @param {Partial<Settings>} changes
 * @returns {() => Promise<unknown>} Saves them.
 */
export function rememberSettings(changes) {
  settings = { ...settings, ...changes };
  return () => save(() => updateSettings(changes));
}

/**
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
export function onSettingsChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function apply() {
  const { dataset } = document.documentElement;
  const systemTheme = systemIsDark.matches ? "dark" : "light";
  const systemLanguage = [locale, navigator.language].some((tag) => tag?.startsWith("zh"))
    ? "zh"
    : "en";
  const language = settings.language === "system" ? systemLanguage : settings.language;
  dataset.look = settings.look;
  dataset.theme = settings.theme === "system" ? systemTheme : settings.theme;
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  setLanguage(language);
  listeners.forEach((listener) => listener());
}
