// The form controls that dialogs share.

import { el, icon } from "../dom.js";

let groups = 0;

/**
 * A row of options, of which one is chosen.
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string> | Map<Value, string>} labels A map keeps numbers in order.
 * @param {string} chosen
 * @param {(value: Value) => unknown} choose
 */
export function choice(legend, labels, chosen, choose) {
  const name = `choice-${groups++}`;
  const pairs = labels instanceof Map ? [...labels] : Object.entries(labels);
  const options = /** @type {[Value, string][]} */ (pairs).map(([value, label]) => {
    const onchange = () => choose(value);
    const input = el("input", { type: "radio", name, value, checked: value === chosen, onchange });
    return el("label", {}, input, el("span", {}, label));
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

/**
 * A setting that is on or off.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {string} [note]
 */
export function toggle(label, checked, change, note) {
  /** @type {() => unknown} */
  const onchange = () => change(input.checked);
  const input = el("input", { type: "checkbox", role: "switch", checked, onchange });
  const text = el("span", {}, label, note && el("span", { class: "muted" }, note));
  return el("label", { class: "toggle" }, text, input);
}

/** @param {string[][]} rows Each a name and its value. */
export function facts(rows) {
  const pairs = rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]);
  return el("dl", { class: "facts" }, ...pairs);
}
