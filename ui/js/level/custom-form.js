// The form for a level of the player's own size.

import { causeOf } from "../api.js";
import { el } from "../kit/dom.js";
import { wholeNumber } from "../kit/whole-number.js";
import { ignoreWhileRunning } from "../queue.js";
import { describeProblem } from "../words/describe.js";
import { t } from "../words/words.js";

/** @import { Dimensions } from "../types" */
/** @import { Refusal } from "./refusal.js" */

const FIELDS = /** @type {const} */ (["width", "height", "mines"]);

/**
 * @param {Dimensions} values What the fields hold at first.
 * @param {(level: Dimensions) => Promise<void>} start
 * @param {Refusal} refusal
 */
export function customForm(values, start, refusal) {
  const inputs = FIELDS.map((name) =>
    el("input", { name, value: values[name], inputmode: "numeric", autocomplete: "off" }),
  );
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    startIfValid();
  };
  const startIfValid = ignoreWhileRunning(async () => {
    // What is no number goes to the core all the same, which refuses it with the valid range.
    const [width, height, mines] = inputs.map(({ value }) => wholeNumber(value));
    submit.classList.add("busy");
    try {
      await start({ width, height, mines });
    } catch (error) {
      const cause = causeOf(error);
      const noRoom = cause.code === "no-room-for-deal";
      const text = noRoom
        ? t(`level.tooManyMines.${cause.deal === "no-guess" ? "noGuess" : "opening"}`, {
            max: cause.max,
          })
        : describeProblem(cause);
      const wrong = inputs.find(({ name }) =>
        noRoom || cause.code === "cannot-deal" ? name === "mines" : cause.code === `bad-${name}`,
      );
      refusal.show(text, fields, wrong);
    } finally {
      submit.classList.remove("busy");
    }
  });
  const labels = FIELDS.map((name, index) =>
    el("label", {}, el("span", { class: "muted" }, t(`level.${name}`)), inputs[index]),
  );
  const submit = el("button", { class: "primary" }, t("level.start"));
  const fields = el("div", { class: "custom" }, ...labels, submit);
  return el("form", { class: "stack", onsubmit }, fields);
}
