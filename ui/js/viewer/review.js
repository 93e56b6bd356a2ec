// The coach's part of the viewer: each move's verdict, the mistakes, and the summary.

import { invoke, isCancelled } from "../api.js";
import { markCells } from "../board/marks.js";
import { proofPages, tickedOn } from "../coach/pages.js";
import { panelButton } from "../coach/panel.js";
import { el, iconButton } from "../kit/dom.js";
import { Turns } from "../kit/turns.js";
import { describeError } from "../words/describe.js";
import { join, percent } from "../words/format.js";
import { t } from "../words/words.js";
import { isAdvised } from "./judged-moves.js";
import { whyPages } from "./why.js";

/** @import { Board } from "../board/board.js" */
/** @import { Judged, ReviewReport, Rules, SkillAndLuck, Verdict } from "../types" */
/** @import { Viewer } from "./viewer.js" */

/** @param {Judged} move */
function compareWithBestGuess(move) {
  if (!move.bestGuess) return "";
  if (isAdvised(move)) return t("viewer.wasBest");
  const { risk } = move.bestGuess;
  return percent(risk) === percent(move.risk ?? 0)
    ? t("viewer.asSafe")
    : t("viewer.best", { risk: percent(risk) });
}

/** @type {(move: Judged, rules: Rules) => string} */
function describeMove(move, rules) {
  if (!move.verdict) return move.kind === "flag" ? t("viewer.flag") : t("viewer.wasted");
  if (rules === "strict" && move.verdict === "needless") return t("viewer.needlessUnderStrict");
  if (rules !== "classic" && move.verdict === "forced") return t("viewer.forcedAndSafe");
  return join([describeVerdict(move, move.verdict), compareWithBestGuess(move)]);
}

/** @type {(move: Judged, verdict: Verdict) => string} */
function describeVerdict(move, verdict) {
  const risk = percent(move.risk ?? 0);
  if (move.seeksOpening) return t("viewer.seeksOpening", { risk });
  if (verdict === "forced") {
    const guess = move.bestRisk === 0 ? "unavoidable" : "forced";
    return t(`viewer.verdicts.${guess}${move.poor ? "Poor" : ""}`, { risk });
  }
  if (verdict === "blunder" || verdict === "needless")
    return t(`viewer.verdicts.${verdict}${move.kind === "chord" ? "Chord" : ""}`, { risk });
  return t(`viewer.verdicts.${verdict}`);
}

/** @type {(skillAndLuck: SkillAndLuck, rules: Rules) => string} */
function describeLuck({ guesses, survival }, rules) {
  if (guesses === 0) return t("viewer.noLuckNeeded");
  if (rules !== "classic") return t(`viewer.noLuck.${rules}`);
  return t("viewer.luck", { count: guesses, chance: percent(survival) });
}

export class Review {
  /** @type {ReviewReport | undefined} */
  #report;
  /** @type {number | "playing" | undefined} The move that the panel describes. */
  #subject;
  /** @type {string | undefined} Why there is no report, once none is on its way. */
  #failure;
  /** What the panel has asked about its present page. */
  #questions;
  #viewer;
  #panel;
  #id;
  #retry;

  /**
   * @param {Viewer} viewer
   * @param {() => unknown} retry Loads the review again and shows it.
   */
  constructor(viewer, retry) {
    this.#viewer = viewer;
    this.#panel = viewer.panel;
    this.#id = viewer.id;
    this.#retry = retry;
    this.#questions = new Turns(viewer.board.signal);
  }

  /** Returns the report, unless it fails. */
  async load() {
    this.#failure = this.#subject = undefined;
    try {
      this.#report = await invoke(
        "review_report",
        { id: this.#id },
        { signal: this.#viewer.board.signal },
      );
    } catch (error) {
      if (isCancelled(error)) throw error;
      this.#failure = describeError(error);
    }
    this.#subject = undefined;
    return this.#report;
  }

  /** Makes the next `show` draw its page, whatever the last one drew. */
  forgetPage() {
    this.#subject = undefined;
    this.#questions.next();
  }

  /** @param {number | undefined} index The next move to be made, or nothing while playing. */
  show(index) {
    if (this.#subject === (index ?? "playing")) return;
    this.#subject = index ?? "playing";
    this.#questions.next();
    const { board } = this.#viewer;
    board.settle();
    if (this.#failure) {
      const retry = panelButton(t("viewer.reviewAgain"), this.#retry, "primary");
      return this.#panel.showPage(board, { text: this.#failure }, retry);
    }
    if (!this.#report) return this.#panel.showPage(board, { text: t("coach.thinking") });
    const { moves, mistakes } = this.#report;
    const move = moves[index ?? moves.length];
    if (index === undefined || !move) return this.#showSummary(board, this.#report);
    const text = `${t("viewer.move", { move: index + 1, moves: moves.length })}\n${describeMove(move, this.#viewer.summary.rules)}`;
    const why =
      move.verdict &&
      move.verdict !== "first" &&
      panelButton(t("viewer.why"), () => this.#explain(board, index, move), "primary");
    const best = move.bestGuess && !isAdvised(move) ? [move.bestGuess.cell] : [];
    const time = iconButton("clock", t("time.title"), () => this.#viewer.showTime());
    const buttons = [this.#mistakeButtons(mistakes, index), time, why];
    /** @param {import("../types").Cell[]} safe */
    const showWith = (safe) => {
      const marks = [
        ...markCells([move.cell], "played"),
        ...markCells(best, "best"),
        ...markCells(safe, "safe"),
      ];
      this.#panel.showPage(
        board,
        { text, marks, focus: [move.cell, ...best, ...safe.slice(0, 1)] },
        ...buttons,
      );
    };
    showWith([]);
    if (move.verdict === "needless" && !move.seeksOpening)
      this.#findSafeCells(board, index).then(showWith);
  }

  /**
   * @param {Board} board
   * @param {number} index
   */
  async #findSafeCells(board, index) {
    const [moment, signal] = [{ id: this.#id, moves: index }, this.#questions.next()];
    const { advice } = await invoke("explain_move", moment, { signal });
    return tickedOn(proofPages(board.picture, advice));
  }

  /**
   * @param {Board} board
   * @param {ReviewReport} report
   */
  #showSummary(board, { moves, mistakes, skillAndLuck }) {
    const { judged, sound } = skillAndLuck;
    const isLostAtOnce = board.picture.status === "lost" && moves.at(-1)?.verdict === "first";
    const unjudged = isLostAtOnce ? t("viewer.lostAtOnce") : t("viewer.nothingToJudge");
    const luck = describeLuck(skillAndLuck, this.#viewer.summary.rules);
    const skill = t("viewer.skill", { sound, count: judged, share: percent(sound / judged) });
    const text = judged === 0 ? unjudged : `${skill}\n${luck}`;
    this.#panel.showPage(
      board,
      { text },
      mistakes.length > 0 && this.#mistakeButtons(mistakes, moves.length),
      moves.length > 1 && panelButton(t("time.title"), () => this.#viewer.showTime()),
    );
  }

  /**
   * @param {number[]} mistakes
   * @param {number} index
   */
  #mistakeButtons(mistakes, index) {
    /** @type {(name: string, label: string, to: number | undefined) => HTMLButtonElement} */
    const jump = (name, label, to) =>
      Object.assign(
        iconButton(name, label, () => this.#viewer.goTo(to ?? index)),
        { disabled: to === undefined },
      );
    return el(
      "div",
      { class: "group" },
      jump("previous", t("viewer.previousMistake"), mistakes.filter((at) => at < index).at(-1)),
      el("span", { class: "muted" }, t("viewer.mistakes", { count: mistakes.length })),
      !!this.#report?.moves[index] &&
        jump(
          "next",
          t("viewer.nextMistake"),
          mistakes.find((at) => at > index),
        ),
    );
  }

  /**
   * @param {Board} board
   * @param {number} index
   * @param {Judged} move
   */
  async #explain(board, index, move) {
    const [moment, signal] = [{ id: this.#id, moves: index }, this.#questions.next()];
    const explanation = await invoke("explain_move", moment, { signal });
    const done = () => this.#viewer.redraw();
    const pages = whyPages(board.picture, move, explanation);
    this.#panel.showPages(board, pages, { extras: [panelButton(t("viewer.done"), done)] });
    if (explanation.advice.kind !== "guess") return;
    this.#panel.showOdds(board, await invoke("replay_odds", moment, { signal }));
  }
}
