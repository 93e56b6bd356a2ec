// The timeline of a replay: how fast the board was being cleared at each moment. It also scrubs.

import { clamp } from "../board/geometry.js";
import { el, fill, setText, svg } from "../kit/dom.js";
import { exactTime, speedText } from "../words/format.js";
import { t } from "../words/words.js";
import { countUpTo } from "./playback.js";

/** @import { Report, TimeReport } from "../types" */
/** @import { Playback } from "./playback.js" */

const SAMPLES = 120;
/** The pace at a moment is that over this share of the game around it, but over a second at least. */
const WINDOW_SHARE = 1 / 20;
const SHORTEST_WINDOW_MS = 1000;

export class PaceGraph {
  #key = el("span", { class: "muted" });
  #clock = el("span", { class: "clock" });
  #curve = svg("svg", {
    viewBox: `0 0 ${SAMPLES} 1`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  });
  #ticks = el("div", { class: "ticks", "aria-hidden": true });
  #cursor = el("span", { class: "playhead" });
  /** It is not seen, and gives the graph its keys and its name for a screen reader. */
  slider = el("input", { type: "range", min: 0, "aria-label": t("viewer.timeline") });
  #plot = el("div", { class: "plot" }, this.#curve, this.#ticks, this.#cursor, this.slider);
  element = el("div", { class: "pace" }, el("p", {}, this.#key, this.#clock), this.#plot);
  #playback;

  /**
   * @param {Playback} playback
   * @param {() => void} onSeek Called after the player has moved `playback`.
   */
  constructor(playback, onSeek) {
    this.#playback = playback;
    this.slider.max = `${playback.times.length}`;
    this.slider.oninput = () => (playback.seek(this.slider.valueAsNumber), onSeek());
    const scrub = (/** @type {PointerEvent} */ { clientX }) => {
      const { x, width } = this.#plot.getBoundingClientRect();
      playback.seekShare(clamp((clientX - x) / width, 0, 1));
      onSeek();
    };
    this.#plot.onpointerdown = (event) => {
      this.#plot.setPointerCapture(event.pointerId);
      scrub(event);
    };
    this.#plot.onpointermove = (event) =>
      this.#plot.hasPointerCapture(event.pointerId) && scrub(event);
  }

  /** @param {import("../board/board.js").Board} board */
  followWidthOf({ grid, signal }) {
    const resizes = new ResizeObserver(() => (this.element.style.width = `${grid.offsetWidth}px`));
    resizes.observe(grid);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  update() {
    const { moves, atMs, times } = this.#playback;
    this.slider.valueAsNumber = moves;
    this.slider.setAttribute(
      "aria-valuetext",
      t("viewer.move", { move: moves, moves: times.length }),
    );
    setText(this.#clock, exactTime(atMs));
    this.#cursor.style.left = this.#placeOf(moves, atMs);
  }

  /** @param {TimeReport} report */
  showPace({ cleared, usualSpeed }) {
    const { times, endMs } = this.#playback;
    if (endMs === 0) return;
    const reach = Math.max(endMs * WINDOW_SHARE, SHORTEST_WINDOW_MS) / 2;
    const clearedAt = (/** @type {number} */ atMs) => cleared[countUpTo(times, atMs) - 1] ?? 0;
    const speeds = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
      const middle = (endMs * sample) / SAMPLES;
      const [from, to] = [Math.max(middle - reach, 0), Math.min(middle + reach, endMs)];
      return (1000 * (clearedAt(to) - clearedAt(from))) / (to - from);
    });
    const top = 1.1 * Math.max(...speeds, usualSpeed ?? 0) || 1;
    const points = speeds.map((speed, sample) => `${sample},${1 - speed / top}`);
    fill(
      this.#curve,
      svg("polygon", { points: `0,1 ${points.join(" ")} ${SAMPLES},1` }),
      svg("polyline", { points: points.join(" ") }),
      usualSpeed !== null && svg("path", { d: `M0 ${1 - usualSpeed / top}H${SAMPLES}` }),
    );
    const usual =
      usualSpeed !== null &&
      el("span", { class: "usual", title: `${speedText(usualSpeed)} 3BV/s` }, t("time.usualPace"));
    fill(this.#key, t("time.pace"), usual);
  }

  /** @param {Report} report */
  showVerdicts({ moves, mistakes, moments }) {
    const wrongFlags = moments.filter(({ kind }) => kind === "wrong-flag").map(({ move }) => move);
    const mistaken = new Set([...mistakes, ...wrongFlags]);
    const ticks = moves.flatMap((move, index) => {
      if (move.bestRisk === undefined && !mistaken.has(index)) return [];
      const tick = el(
        "span",
        mistaken.has(index)
          ? { class: "mistake", title: t("time.mistake") }
          : { title: t("time.guess") },
      );
      tick.style.left = this.#placeOf(index, move.atMs);
      return [tick];
    });
    fill(this.#ticks, ...ticks);
  }

  /** @type {(moves: number, atMs: number) => string} A game that took no time is spread by its moves. */
  #placeOf(moves, atMs) {
    const { times, endMs } = this.#playback;
    return `${100 * (endMs > 0 ? atMs / endMs : moves / times.length)}%`;
  }
}
