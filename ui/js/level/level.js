// The Level dialog. Choosing a level starts it; closing the dialog keeps a game under way.

import { causeOf } from "../api.js";
import { choice, toggle } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { presets } from "../levels.js";
import { changeSettings, settings } from "../settings.js";
import { describeError } from "../words/describe.js";
import { words } from "../words/words.js";

/** @import { Setup } from "../api.js" */
/** @import { RunningGame } from "../screens" */
/** @import { Dimensions, Preset, Settings } from "../types" */
/** @typedef {(level: Dimensions) => Promise<void>} Start */

const LARGE_CARDS = 3;
const FIELDS = /** @type {const} */ (["width", "height", "mines"]);
const DEALING = /** @type {const} */ (["deal", "noGuess", "grade"]);

/** @param {RunningGame} game */
export async function openLevel(game) {
  const current = presets.find((preset) => FIELDS.every((key) => preset[key] === game.view[key]));
  const dealing = { deal: settings.deal, noGuess: settings.noGuess, grade: settings.grade };
  /** @type {(level: Dimensions) => Setup} */
  const setupOf = ({ width, height, mines }) => {
    const { deal, noGuess, grade } = dealing;
    return { width, height, mines, deal: noGuess ? "no-guess" : deal, grade };
  };
  const viewAtFirst = game.view;
  const dialog = openSheet(
    () => words.game.level,
    (sheet) => {
      /** @type {Start} */
      const start = async ({ width, height, mines }) => {
        const level = { width, height, mines };
        await game.begin(setupOf(level));
        sheet.close();
        game.focusBoard();
        await changeSettings({ level, ...dealing });
      };
      const cards = presets.map((preset, index) =>
        presetCard(preset, index < LARGE_CARDS, preset === current, start),
      );
      const form = customForm(start);
      form.hidden = !!current;
      return [
        el("div", { class: "cards large" }, ...cards.slice(0, LARGE_CARDS)),
        el(
          "div",
          { class: "cards small", role: "group", "aria-label": words.level.more },
          ...cards.slice(LARGE_CARDS),
          customCard(form, !current),
          el(
            "button",
            {
              class: "card",
              onclick: async () => (await import("./paste-code.js")).askForCode(game),
            },
            words.level.paste,
          ),
        ),
        form,
        ...dealControls(dealing),
      ];
    },
  );
  // A switch that was flipped holds from the next board on, though no game was begun here.
  dialog.addEventListener("close", async () => {
    if (game.view !== viewAtFirst || DEALING.every((key) => dealing[key] === settings[key])) return;
    await Promise.all([game.playNext(setupOf(game.view)), changeSettings(dealing)]);
  });
  return dialog;
}

/** @param {Pick<Settings, "deal" | "noGuess" | "grade">} dealing Follows the controls. */
function dealControls(dealing) {
  const w = words.level;
  const grades = choice(w.grade, w.grades, dealing.grade ?? "any", (grade) => {
    dealing.grade = grade === "any" ? null : grade;
  });
  const deals = choice(w.firstClick, w.deals, dealing.deal, (deal) => (dealing.deal = deal));
  /** @param {boolean} noGuess */
  const change = (noGuess) => {
    dealing.noGuess = deals.hidden = noGuess;
    grades.hidden = !noGuess;
  };
  change(dealing.noGuess);
  return [toggle(w.noGuess, dealing.noGuess, change, w.noGuessNote), grades, deals];
}

/**
 * @param {Preset} preset
 * @param {boolean} large
 * @param {boolean} current
 * @param {Start} start
 */
function presetCard(preset, large, current, start) {
  const facts = [words.level.mineCount(preset.mines), `${preset.width} × ${preset.height}`];
  return el(
    "button",
    { class: "card", "aria-current": current, onclick: () => start(preset) },
    el("span", {}, words.level.names[preset.level]),
    ...(large ? facts : [facts.join(" · ")]).map((fact) => el("span", { class: "muted" }, fact)),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {boolean} current
 */
function customCard(form, current) {
  const onclick = () => {
    form.hidden = !form.hidden;
    card.setAttribute("aria-expanded", `${!form.hidden}`);
    if (!form.hidden) form.querySelector("input")?.select();
  };
  const attributes = { class: "card", "aria-current": current, "aria-expanded": current, onclick };
  const card = el("button", attributes, words.level.names.custom);
  return card;
}

/** @param {Start} start */
function customForm(start) {
  const inputs = FIELDS.map((name) =>
    el("input", { name, value: settings.custom[name], inputmode: "numeric", autocomplete: "off" }),
  );
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const [width, height, mines] = inputs.map(({ value }) => wholeNumber(value));
    try {
      await start({ width, height, mines });
      await changeSettings({ custom: { width, height, mines } });
    } catch (error) {
      problem.textContent = describeError(error);
      const wrong = inputs.find(({ name }) => causeOf(error).code === `bad-${name}`);
      inputs.forEach((input) => input.setAttribute("aria-invalid", `${input === wrong}`));
      wrong?.focus();
    }
  };
  const labels = FIELDS.map((name, index) =>
    el("label", {}, el("span", { class: "muted" }, words.level[name]), inputs[index]),
  );
  const submit = el("button", { class: "primary" }, words.level.start);
  const fields = el("div", { class: "custom" }, ...labels, submit);
  return el("form", { class: "stack", onsubmit }, fields, problem);
}

/**
 * Reads digits, a Chinese keyboard's full-width ones too. Anything else is NaN, which Rust refuses
 * with the valid range.
 * @param {string} text
 */
function wholeNumber(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}
