// Where the time of one game went: its parts, its longest stalls and its wasted clicks.

import { invoke } from "../api.js";
import { clamp } from "../board/geometry.js";
import { cellKey, markCells } from "../board/marks.js";
import { proofPages } from "../coach/pages.js";
import { panelButton } from "../coach/panel.js";
import { barList } from "../kit/bar-list.js";
import { iconButton } from "../kit/dom.js";
import { join, roughTime, tenths } from "../words/format.js";
import { t } from "../words/words.js";
import { longestStalls } from "./judged-moves.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Cell, Stall, TimeParts, TimeReport, Timeline } from "../types" */
/** @import { Viewer } from "./viewer.js" */

export class TimePages {
  #viewer;
  #report;
  #moves;
  #longest;

  /**
   * @param {Viewer} viewer
   * @param {TimeReport} report
   * @param {Timeline["moves"]} moves
   */
  constructor(viewer, report, moves) {
    this.#viewer = viewer;
    this.#report = report;
    this.#moves = moves;
    this.#longest = longestStalls(report.stalls);
  }

  showParts() {
    const { time, wastedClicks } = this.#report;
    /** @type {Record<keyof TimeParts, string>} */
    const parts = {
      steady: t("time.parts.steady"),
      searching: t("time.parts.searching"),
      thinking: t("time.parts.thinking"),
      guessing: t("time.parts.guessing"),
      wasted: t("time.parts.wasted"),
    };
    const names = /** @type {[keyof TimeParts, string][]} */ (Object.entries(parts));
    const rows = names.map(([part, name]) => ({
      name,
      amount: time[part],
      figure: roughTime(time[part]),
    }));
    const { board, panel } = this.#viewer;
    this.#viewer.goTo(this.#moves.length, () =>
      panel.showPage(
        board,
        { text: "", figure: barList(rows) },
        this.#longest.length > 0 &&
          panelButton(t("time.stalls"), () => this.#showStall(this.#longest[0]), "primary"),
        wastedClicks.length > 0 && panelButton(t("time.parts.wasted"), () => this.showWasted()),
        panelButton(t("viewer.done"), () => this.#viewer.goTo(this.#moves.length)),
      ),
    );
  }

  showWasted() {
    const { time, wastedClicks } = this.#report;
    /** @type {Map<number, { cell: Cell, count: number }>} */
    const cells = new Map();
    for (const [, cell] of wastedClicks.map((index) => this.#moves[index]))
      cells.set(cellKey(cell), { cell, count: (cells.get(cellKey(cell))?.count ?? 0) + 1 });
    /** @type {CellMark[]} */
    const marks = [...cells.values()].flatMap(({ cell, count }) =>
      markCells([cell], "wasted", count > 1 ? `${count}` : undefined),
    );
    const text = t("time.wasted", {
      wasted: wastedClicks.length,
      count: this.#moves.length,
      seconds: tenths(time.wasted),
    });
    const { board, panel } = this.#viewer;
    const page = { text, marks, focus: marks.slice(0, 1).map(({ cell }) => cell) };
    this.#viewer.goTo(this.#moves.length, () => panel.showPage(board, page, this.#doneButton()));
  }

  /** @param {number} move The index of the click that ended it. */
  showStallBefore(move) {
    const stall = this.#report.stalls.find((stall) => stall.move === move);
    return stall ? this.#showStall(stall) : this.showParts();
  }

  /** @param {Stall} stall */
  #showStall(stall) {
    const { board, panel, track } = this.#viewer;
    const { atMs, ms, move, missed } = stall;
    const rank = this.#longest.indexOf(stall);
    const place = track.placeAt(atMs + ms / 2);
    /** @type {Cell} */
    const pointedAt = [
      clamp(Math.floor(place[1]), 0, board.picture.height - 1),
      clamp(Math.floor(place[0]), 0, board.picture.width - 1),
    ];
    const sentences = [
      missed
        ? t("time.missed", { pattern: t(`sums.stages.${missed.stage}`) })
        : t("time.nothingSafe"),
      track.isOfMouse ? t("time.pointerWas") : t("time.lastClickWas"),
    ];
    const length = { seconds: tenths(ms), lost: tenths(ms - this.#report.thresholdMs) };
    const heading =
      rank < 0
        ? t("time.stall", length)
        : t("time.rankedStall", { ...length, rank: rank + 1, stalls: this.#longest.length });
    const text = `${heading}\n${join(sentences)}`;
    const safe = missed ? [missed.cell] : [];
    /** @type {(name: string, label: string, to: Stall | undefined) => HTMLButtonElement} */
    const turn = (name, label, to) =>
      Object.assign(
        iconButton(name, label, () => to && this.#showStall(to)),
        { disabled: !to },
      );
    this.#viewer.goTo(move, () => {
      board.showPointer(place, track.placesBetween(atMs, atMs + ms - 1));
      panel.showPage(
        board,
        { text, marks: markCells(safe, "safe"), focus: [...safe, pointedAt] },
        rank >= 0 && turn("previous", t("time.previousStall"), this.#longest[rank - 1]),
        rank >= 0 && turn("next", t("time.nextStall"), this.#longest[rank + 1]),
        missed && panelButton(t("viewer.why"), () => this.#explain(stall, missed.cell), "primary"),
        this.#doneButton(),
      );
    });
  }

  /**
   * @param {Stall} stall
   * @param {Cell} cell
   */
  async #explain(stall, cell) {
    const { board, panel, id, turns } = this.#viewer;
    const study = await invoke("study", { id, moves: stall.move, cell }, { signal: turns.signal });
    const pages = proofPages(board.picture, study.advice);
    if (pages.length === 0) return;
    board.showPointer(undefined);
    panel.showPages(board, pages, {
      extras: [panelButton(t("viewer.done"), () => this.#showStall(stall))],
    });
  }

  #doneButton() {
    return panelButton(t("viewer.done"), () => this.showParts());
  }
}
