// The form controls that dialogs share.

import { el, icon } from "../dom.js";

let groups = 0;

/**
 * A row of options, of which one is chosen.
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string>} labels
 * @param {string} chosen
 * @param {(value: Value) => unknown} choose
 */
export function choice(legend, labels, chosen, choose) {
  const name = `choice-${groups++}`;
  const options = /** @type {Value[]} */ (Object.keys(labels)).map((value) => {
    const onchange = () => choose(value);
    const input = el("input", { type: "radio", name, value, checked: value === chosen, onchange });
    return el("label", {}, input, el("span", {}, labels[value]));
  });
  const segments = el("div", { class: "segments" }, ...options);
  return el("fieldset", { class: "choice" }, el("legend", {}, legend), segments);
}

/**
 * A wide button that leads to another screen.
 * @param {string} iconName
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function entry(iconName, label, onclick) {
  const parts = [icon(iconName), el("span", {}, label), icon("next")];
  return el("button", { class: "entry", onclick }, ...parts);
}
