// The coach's part of the viewer: each move's verdict, the mistakes, and the summary.

import { coach, ignoreStale } from "../api.js";
import { marked } from "../board/marks.js";
import { advisedCells, proofPages, verdictPage } from "../coach/pages.js";
import { pictureOf } from "../coach/practice.js";
import { Talk, talkButton } from "../coach/talk.js";
import { el, fill, iconButton } from "../dom.js";
import { percent, words as coachWords } from "../words/coach.js";
import { words } from "../words/viewer.js";
import { isAdvised, isMistake, summarise } from "./summary.js";

/** @import { Board } from "../board/board.js" */
/** @import { GameId, Judged } from "../types" */

/** @param {Judged} move */
function besideBest(move) {
  if (!move.bestGuess) return "";
  if (isAdvised(move)) return words().wasBest;
  const { risk } = move.bestGuess;
  return percent(risk) === percent(move.risk ?? 0) ? words().asSafe : words().best(risk);
}

export class Review {
  #talk = new Talk();
  element = this.#talk.element;
  ticks = el("div", { class: "ticks", "aria-hidden": true });
  /** @type {Judged[] | undefined} */
  #moves;
  /** @type {number | "playing" | undefined} What is being talked about. */
  #subject;
  #id;
  #seek;

  /**
   * @param {GameId} id
   * @param {(moves: number) => void} seek
   */
  constructor(id, seek) {
    this.#id = id;
    this.#seek = seek;
  }

  async load() {
    const moves = (await coach.review(this.#id).catch(ignoreStale)) ?? [];
    [this.#moves, this.#subject] = [moves, undefined];
    const ticks = moves.flatMap((move, index) => {
      if (move.bestRisk === undefined && !isMistake(move)) return [];
      const tick = el("span", { class: isMistake(move) ? "mistake" : "" });
      tick.style.left = `${(100 * index) / moves.length}%`;
      return [tick];
    });
    fill(this.ticks, ...ticks);
  }

  close() {
    if (!this.#moves) coach.cancelReview();
  }

  /**
   * @param {Board} board
   * @param {number | undefined} made How many moves are on the board, or nothing while playing.
   */
  show(board, made) {
    if (this.#subject === (made ?? "playing")) return;
    this.#subject = made ?? "playing";
    board.showOdds(null);
    const moves = this.#moves;
    if (!moves) return this.#talk.say(board, { text: coachWords().thinking });
    const move = moves[made ?? moves.length];
    if (made === undefined || !move) return this.#showSummary(board, moves);
    const plain = move.kind === "flag" ? words().flag : words().wasted;
    const text = `${words().move(made + 1, moves.length)}\n${move.verdict ? words().verdicts[move.verdict](move) + besideBest(move) : plain}`;
    const why =
      move.verdict &&
      move.verdict !== "first" &&
      talkButton(words().why, () => this.#explain(board, made), "primary");
    const best = move.bestGuess && !isAdvised(move) ? [move.bestGuess.cell] : [];
    this.#talk.say(
      board,
      { text, marks: [...marked(best, "best"), ...marked([move.cell], "played")] },
      this.#mistakeButtons(moves, made),
      why,
    );
    board.bringIntoView([move.cell, ...best]);
    if (move.verdict === "needless") this.#showSafeCells(board, made, move);
  }

  /**
   * @param {Board} board
   * @param {number} made
   * @param {Judged} guess
   */
  async #showSafeCells(board, made, guess) {
    const study = await coach.study(this.#id, made).catch(ignoreStale);
    if (this.#subject !== made || study?.advice.kind !== "safe") return;
    board.mark([...marked([guess.cell], "played"), ...marked(advisedCells(study.advice), "safe")]);
  }

  /**
   * @param {Board} board
   * @param {Judged[]} moves
   */
  #showSummary(board, moves) {
    const { proven, judged, guesses, survival, thinks } = summarise(moves);
    const text = `${words().skill(proven, judged)}\n${words().luck(guesses, survival)}`;
    const jumps = thinks.map(({ index, ms }) =>
      talkButton(words().think(ms), () => this.#seek(index), "quiet"),
    );
    const group = el(
      "div",
      { class: "group", role: "group", "aria-label": words().thinks },
      el("span", { class: "muted" }, words().thinks),
      ...jumps,
    );
    this.#talk.say(
      board,
      { text },
      moves.some(isMistake) && this.#mistakeButtons(moves, moves.length),
      jumps.length > 0 && group,
    );
  }

  /**
   * @param {Judged[]} moves
   * @param {number} made
   */
  #mistakeButtons(moves, made) {
    const mistakes = moves.flatMap((move, index) => (isMistake(move) ? [index] : []));
    /** @type {(name: string, label: string, to: number | undefined) => HTMLButtonElement} */
    const jump = (name, label, to) =>
      Object.assign(
        iconButton(name, label, () => this.#seek(to ?? made)),
        { disabled: to === undefined },
      );
    return el(
      "div",
      { class: "group" },
      jump("previous", words().previousMistake, mistakes.filter((index) => index < made).at(-1)),
      el("span", { class: "muted" }, `${words().mistakes} ${mistakes.length}`),
      made < moves.length &&
        jump(
          "next",
          words().nextMistake,
          mistakes.find((index) => index > made),
        ),
    );
  }

  /**
   * @param {Board} board
   * @param {number} made
   */
  async #explain(board, made) {
    const study = await coach.study(this.#id, made).catch(ignoreStale);
    if (!study || this.#subject !== made) return;
    const done = () => {
      this.#subject = undefined;
      this.show(board, made);
    };
    const pages = proofPages(pictureOf(study), study.advice);
    if (pages.length === 0) board.showOdds(study.odds);
    // The safe cell comes first here, since there is nothing left to give away.
    const safe = pages.slice(-1).map(({ marks }) => ({ ...verdictPage(study.advice), marks }));
    const all = pages.length > 0 ? [...safe, ...pages.slice(0, -1)] : [verdictPage(study.advice)];
    this.#talk.leaf(board, all, { extras: [talkButton(words().done, done)] });
  }
}
