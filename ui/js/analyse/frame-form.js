// The sheet for a position's size, mine total and cropped edges.

import { toggle } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { wholeNumber } from "../kit/whole-number.js";
import { t } from "../words/words.js";
import { EDGES } from "./edits.js";

/** @import { Edge, Frame } from "./edits.js" */

const FIELDS = /** @type {const} */ (["width", "height", "mines"]);
const LONGEST_SIDE = 255;

/**
 * @param {Frame} frame What the fields hold at first.
 * @param {(frame: Frame) => unknown} apply
 */
export function askForFrame(frame, apply) {
  const cropped = new Set(frame.cropped);
  const inputs = FIELDS.map((name) =>
    el("input", {
      name,
      value: frame[name] ?? "",
      placeholder: name === "mines" ? t("analyse.unknown") : undefined,
      inputmode: "numeric",
      autocomplete: "off",
    }),
  );
  const problem = el("p", { class: "problem", role: "alert" });
  const showCropping = () => (inputs[2].disabled = cropped.size > 0);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const [width, height, total] = inputs.map(({ value }) => wholeNumber(value));
    const isUnknown = !inputs[2].value.trim() || (inputs[2].disabled && Number.isNaN(total));
    const edges = EDGES.filter((edge) => cropped.has(edge));
    const next = { width, height, mines: isUnknown ? null : total, cropped: edges };
    const fault = faultOf(next);
    inputs.forEach((input) => input.setAttribute("aria-invalid", `${input.name === fault?.name}`));
    problem.textContent = fault ? t(`problems.bad-${fault.name}`, { max: fault.max }) : "";
    if (fault) return inputs[FIELDS.indexOf(fault.name)].focus();
    sheet.close();
    apply(next);
  };
  const labels = FIELDS.map((name, index) =>
    el("label", {}, el("span", { class: "muted" }, t(`level.${name}`)), inputs[index]),
  );
  const switches = EDGES.map((edge) =>
    toggle(t(`analyse.edges.${edge}`), cropped.has(edge), (isOn) => {
      if (isOn) cropped.add(edge);
      else cropped.delete(edge);
      showCropping();
    }),
  );
  const form = el(
    "form",
    { class: "stack frame-form", onsubmit },
    el("div", { class: "custom frame-fields" }, ...labels),
    problem,
    el("p", { class: "muted" }, t("analyse.totalNote")),
    el("h3", {}, t("analyse.cropped")),
    el("p", { class: "muted" }, t("analyse.croppedNote")),
    el("div", { class: "edges" }, ...switches),
    el("button", { class: "primary" }, t("analyse.apply")),
  );
  showCropping();
  const sheet = openSheet(
    () => t("analyse.frame"),
    () => [form],
  );
  return sheet;
}

/** @param {Frame} frame A cropped edge takes one line of the board's longest side. */
function faultOf({ width, height, mines, cropped }) {
  const room = (/** @type {Edge[]} */ ...edges) =>
    LONGEST_SIDE - edges.filter((edge) => cropped.includes(edge)).length;
  const ranges = /** @type {const} */ ([
    { name: "width", value: width, min: 1, max: room("left", "right") },
    { name: "height", value: height, min: 1, max: room("top", "bottom") },
    { name: "mines", value: cropped.length > 0 ? 0 : (mines ?? 0), min: 0, max: width * height },
  ]);
  return ranges.find(({ value, min, max }) => !(value >= min && value <= max));
}
