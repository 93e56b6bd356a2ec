// Charts over the months, each with the same figures as a table.

import { el, svg } from "../kit/dom.js";
import { words } from "../words/words.js";

/** These are in the units of the SVG's view box. At phone width one is about a pixel. */
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 124, 42, 274, 10, 100];
const MOST_BARS = 12;

/**
 * @param {string} title
 * @param {[month: string, value: number][]} points
 */
export function lineChart(title, points) {
  const ordinal = (/** @type {string} */ month) =>
    Number(month.slice(0, 4)) * 12 + Number(month.slice(5));
  const [first, last] = [points[0][0], points[points.length - 1][0]];
  const span = ordinal(last) - ordinal(first);
  const top = roundUp(Math.max(...points.map(([, value]) => value)));
  const x = (/** @type {string} */ month) =>
    LEFT + 8 + (RIGHT - LEFT - 8) * (span ? (ordinal(month) - ordinal(first)) / span : 0.5);
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * value) / top;
  const drawing = [
    ...[0, top / 2, top].flatMap((value) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(value)}H${WIDTH}` }),
      svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, `${value}`),
    ]),
    ...[...new Set([first, last])].map((month) =>
      svg("text", { x: x(month), y: HEIGHT - 6, "text-anchor": "middle" }, month),
    ),
    svg("polyline", {
      points: points.map(([month, value]) => `${x(month)},${y(value)}`).join(" "),
    }),
    ...points.map(([month, value]) => svg("circle", { cx: x(month), cy: y(value), r: 2.5 })),
  ];
  const picture = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    ...drawing,
  );
  return figure(
    title,
    [picture],
    [title],
    points.map(([month, value]) => [month, value.toFixed(2)]),
  );
}

/**
 * A bar for each recent month, split by kind. Kinds keep their order and have patterns of their
 * own, so that they can be told apart without colour.
 * @template {string} Kind
 * @param {string} title
 * @param {Record<Kind, string>} names
 * @param {[month: string, counts: Partial<Record<Kind, number>>][]} months
 */
export function shareChart(title, names, months) {
  const all = /** @type {Kind[]} */ (Object.keys(names));
  const kinds = all.filter((kind) => months.some(([, counts]) => counts[kind]));
  const swatch = (/** @type {Kind} */ kind, share = 0) => {
    const piece = el("span", { class: `swatch kind-${all.indexOf(kind)}` });
    piece.style.flexGrow = `${share}`;
    return piece;
  };
  const bars = months.slice(-MOST_BARS).map(([month, counts]) => {
    const pieces = kinds.filter((kind) => counts[kind]).map((kind) => swatch(kind, counts[kind]));
    return el(
      "div",
      { class: "bar", "aria-hidden": true },
      el("span", { class: "muted" }, month),
      ...pieces,
    );
  });
  const total = (/** @type {Kind} */ kind) =>
    months.reduce((sum, [, counts]) => sum + (counts[kind] ?? 0), 0);
  const keys = kinds.map((kind) => el("span", {}, swatch(kind), `${names[kind]} ${total(kind)}`));
  const rows = months.map(([month, counts]) => [
    month,
    ...kinds.map((kind) => `${counts[kind] ?? 0}`),
  ]);
  return figure(
    title,
    [...bars, el("p", { class: "keys" }, ...keys)],
    kinds.map((kind) => names[kind]),
    rows,
  );
}

/**
 * @param {string} title
 * @param {Element[]} picture
 * @param {string[]} columns
 * @param {string[][]} rows
 */
function figure(title, picture, columns, rows) {
  const head = el(
    "tr",
    {},
    ...[words.history.month, ...columns].map((name) => el("th", { scope: "col" }, name)),
  );
  const body = rows.map((row) => el("tr", {}, ...row.map((value) => el("td", {}, value))));
  const table = el(
    "details",
    {},
    el("summary", {}, words.history.asTable),
    el("table", {}, head, ...body),
  );
  return el("div", { class: "stack" }, el("h3", {}, title), ...picture, table);
}

/**
 * Rounds up to a number whose half is round too, since the axis labels both.
 * @param {number} value
 */
function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return Number(
    (([1, 2, 3, 4, 6, 8].find((step) => step * unit >= value) ?? 10) * unit).toPrecision(2),
  );
}
