// The form controls that dialogs share.

import { causeOf } from "../api.js";
import { describeError } from "../words/describe.js";
import { el, icon } from "./dom.js";
import { ignoreSecondPress } from "./second-press.js";

let groups = 0;

/**
 * A row of options, of which one is chosen.
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string> | Map<Value, string>} labels Use a map for numeric keys, which an object would sort.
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
 * Selects an option of a `choice`, without calling its listener.
 * @param {HTMLElement} control
 * @param {string} value
 */
export function setChoice(control, value) {
  for (const input of control.querySelectorAll("input")) input.checked = input.value === value;
}

/**
 * A wide button that leads to another screen.
 * @param {string} iconName
 * @param {string} label
 * @param {() => unknown} enter Called once for a double click, since it may open a file dialog.
 */
export function entryButton(iconName, label, enter) {
  const onclick = () => {
    ignoreSecondPress();
    return enter();
  };
  const parts = [icon(iconName), el("span", {}, label), icon("next")];
  return el("button", { class: "entry", onclick }, ...parts);
}

/**
 * Controls that stay out of sight until the player asks for them.
 * @param {string | HTMLElement} title
 * @param {...import("./dom.js").Child} controls
 */
export function foldingGroup(title, ...controls) {
  const heading = el("summary", {}, title, icon("next"));
  const body = el("div", { class: "stack spaced" }, ...controls);
  const group = el("details", { class: "folding" }, heading, body);
  // The group opens only after this listener has run.
  const showWhole = () => group.open && group.scrollIntoView({ block: "nearest" });
  heading.addEventListener("click", () => requestAnimationFrame(showWhole));
  return group;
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

/** @param {string[][]} rows Each row is a name, its value, and perhaps what the name means. */
export function factList(rows) {
  const pairs = rows.flatMap(([name, value, meaning]) => [
    el("dt", {}, name, meaning && el("span", { class: "muted" }, meaning)),
    el("dd", {}, value),
  ]);
  return el("dl", { class: "facts" }, ...pairs);
}

/** @param {(string | number)[][]} figures Each is a name and its value, which stand side by side in large type. */
export function figureRow(figures) {
  const items = figures.map(([name, value]) =>
    el("div", {}, el("dt", { class: "muted" }, `${name}`), el("dd", {}, `${value}`)),
  );
  return el("dl", { class: "figures" }, ...items);
}

/**
 * A drop-down list.
 * @template Value
 * @param {string} label
 * @param {Map<Value, string> | Record<Value & string, string>} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function picker(label, options, chosen, choose) {
  const pairs = /** @type {[Value, string][]} */ (
    options instanceof Map ? [...options] : Object.entries(options)
  );
  const items = pairs.map(([value, name]) => el("option", { selected: value === chosen }, name));
  const select = el("select", {}, ...items);
  select.onchange = () => choose(pairs[select.selectedIndex][0]);
  return el("label", { class: "picker" }, el("span", { class: "muted" }, label), select);
}

/**
 * Selects an option of a `picker` by its place, without calling its listener.
 * @type {(control: HTMLElement, index: number) => void}
 */
export function setPicker(control, index) {
  for (const select of control.querySelectorAll("select")) select.selectedIndex = index;
}

/** A line in a dialog that says how some work turned out. */
export function outcomeLine() {
  const element = el("p", { class: "outcome", role: "status" });
  /** @param {Promise<string | undefined>} work Its text is shown, or its error. */
  const report = async (work) => {
    element.textContent = "";
    try {
      element.textContent = (await work) ?? "";
      element.classList.remove("bad");
    } catch (error) {
      element.textContent = describeError(error);
      element.classList.toggle("bad", causeOf(error).code !== "cancelled");
    }
    if (element.textContent) element.scrollIntoView({ block: "nearest" });
  };
  return { element, report };
}
