// The Analyse screen: a position to paint and question, whose answer follows every edit.

import { invoke } from "../api.js";
import { isOpen } from "../board/symbols.js";
import { CoachPanel, panelButton } from "../coach/panel.js";
import { openStage } from "../coach/stage.js";
import { showAndCopy } from "../kit/copy-sheet.js";
import { iconButton } from "../kit/dom.js";
import { askBeforeLeaving } from "../kit/leave-game.js";
import { closeAllSheets } from "../kit/sheet.js";
import { Turns } from "../kit/turns.js";
import { createQueue } from "../queue.js";
import { describeError } from "../words/describe.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";
import { showCellAnswer } from "./cell-answer.js";
import * as edits from "./edits.js";
import { askForFrame } from "./frame-form.js";
import { listenToKeys, listenToStrokes } from "./input.js";
import { summaryPage, whatIfMarks } from "./summary.js";
import { Tools } from "./tools.js";

/** @import { MoveHandler } from "../input/pointer.js" */
/** @import { RunningGame } from "../screens" */
/** @import { Cell, Findings, Position } from "../types" */
/** @import { Worksheet } from "./worksheet.js" */

/** The last answer stays this long after an edit, so that a quick new one replaces it without a blink. */
const STALE_MS = 100;

/** @type {HTMLDialogElement | undefined} */
let shown;

/**
 * @param {RunningGame} game
 * @param {Worksheet} worksheet
 * @param {Position} [position] It takes the place of the one in hand.
 */
export function openAnalysis(game, worksheet, position) {
  shown?.close();
  worksheet.onChange = () => {};
  worksheet.change(position ?? worksheet.position ?? edits.BLANK);
  return (shown = new AnalysisScreen(game, worksheet).sheet);
}

class AnalysisScreen {
  #panel = new CoachPanel();
  /** @type {Findings | undefined} Those of the position as it is now. */
  #findings;
  /** @type {Cell | undefined} The cell whose answer is shown or awaited. */
  #asked;
  /** @type {Position | undefined} The one that the screen opened with, until its answer comes. */
  #unseen;
  #staleTimer = 0;
  /** The solver takes one question at a time, so that those of a quick painter never pile up. */
  #inOrder = createQueue();
  #edits;
  #questions;
  #game;
  #worksheet;
  #tools;
  #board;

  /**
   * @param {RunningGame} game
   * @param {Worksheet} worksheet
   */
  constructor(game, worksheet) {
    this.#game = game;
    this.#worksheet = worksheet;
    this.#unseen = worksheet.position;
    const editFrame = () =>
      askForFrame(edits.frameOf(this.#position), (frame) =>
        worksheet.change(edits.reframe(this.#position, frame)),
      );
    this.#tools = new Tools(worksheet, () => this.#showSummary(), editFrame);
    this.#tools.setMode(edits.hasNumbers(this.#position) ? "ask" : "paint");
    const parts = [this.#panel.element, this.#tools.bar];
    const picture = edits.pictureOf(this.#position);
    const { sheet, board } = openStage(t("menu.analyse"), picture, parts, this.#act);
    this.sheet = sheet;
    this.#board = board;
    this.#edits = new Turns(board.signal);
    this.#questions = new Turns(board.signal);
    sheet.classList.add("analysis");
    listenToKeys(sheet, board, worksheet, () => this.#copy());
    listenToStrokes(board, worksheet, this.#tools);
    worksheet.onChange = () => this.#follow();
    worksheet.onSaveChange = () => this.#asked || this.#showSummary();
    this.#follow();
  }

  get #position() {
    return this.#worksheet.position ?? edits.BLANK;
  }

  /** Draws an edit at once, and asks for its answer. */
  #follow() {
    const position = this.#position;
    this.#findings = undefined;
    this.#setAsked(undefined);
    this.#board.show(edits.pictureOf(position));
    this.#tools.show(position);
    clearTimeout(this.#staleTimer);
    this.#staleTimer = setTimeout(() => this.#showSummary(), STALE_MS);
    this.#solve(position);
  }

  /** @param {Cell | undefined} cell */
  #setAsked(cell) {
    this.#asked = cell;
    this.#questions.next();
  }

  /** @param {Position} position */
  async #solve(position) {
    const signal = this.#edits.next();
    const findings = await this.#inOrder(() => invoke("analyse", { position }, { signal }));
    clearTimeout(this.#staleTimer);
    this.#findings = findings;
    if (position === this.#unseen) this.#goToAnswer(findings);
    if (this.#asked) this.#ask(this.#asked);
    else this.#showSummary();
  }

  /** @param {Findings} findings A board that does not fit opens at them, and no later answer moves it. */
  #goToAnswer(findings) {
    this.#unseen = undefined;
    const cell = findings.kind === "solved" && (findings.bestGuess?.cell ?? findings.safeCells[0]);
    if (cell && !this.#asked) this.#board.goTo(cell);
  }

  /** @param {string} [notice] It takes the place of the summary's text. */
  #showSummary(notice) {
    if (!this.sheet.open) return;
    const [position, findings] = [this.#position, this.#findings];
    const isPainting = this.#tools.mode === "paint";
    const page = summaryPage(position, findings, isPainting);
    page.text =
      notice ?? join([...(this.#worksheet.isUnsaved ? [t("analyse.unsaved")] : []), page.text]);
    const dropWhatIfs = () => this.#worksheet.change({ ...position, whatIfs: [] });
    const actions = [
      position.whatIfs.length > 0 && panelButton(t("analyse.dropWhatIfs"), dropWhatIfs),
      panelButton(t("files.copy"), () => this.#copy()),
      panelButton(t("analyse.play"), () => this.#play()),
    ];
    if (findings) this.#setAsked(undefined);
    this.sheet.classList.toggle("painting", isPainting);
    this.#panel.showOdds(this.#board, findings?.kind === "solved" ? findings.odds : null);
    this.#panel.showPage(this.#board, page, ...(isPainting ? [this.#tools.palette] : actions));
  }

  /** @type {MoveHandler} */
  #act = (cell, intent) => {
    if (intent === "flag" || intent === "hold") {
      this.#worksheet.change(edits.toggleFlag(this.#position, cell));
    } else if (intent === "keep" || intent === "chord") {
      return;
    } else if (this.#tools.mode === "paint") {
      this.#worksheet.change(edits.paint(this.#position, cell, this.#tools.brush));
    } else {
      this.#ask(cell);
    }
  };

  /** @param {Cell} cell If the position's answer is still to come, this is asked again after it. */
  #ask(cell) {
    const [position, findings] = [this.#position, this.#findings];
    const symbol = position.rows[cell[0]][cell[1]];
    this.#setAsked(cell);
    if (edits.whatIfAt(position, cell)) this.#showWhatIf(cell);
    else if (!findings) return;
    else if (findings.kind !== "solved" || isOpen(symbol)) this.#showSummary();
    else this.#examine({ position, cell, risk: findings.odds?.[cell[0]][cell[1]] ?? null });
  }

  /** @param {{ position: Position, cell: Cell, risk: number | null }} question */
  async #examine(question) {
    const [{ position, cell }, { signal }] = [question, this.#questions];
    const findings = await this.#inOrder(() =>
      invoke("analyse_cell", { position, cell }, { signal }),
    );
    // A proof has marks of its own, which the tints would drown.
    if (findings.advice.kind !== "neither") this.#panel.showOdds(this.#board, null);
    else this.#showSummary();
    this.#asked = cell;
    /** @param {number | null} number */
    const suppose = (number) => this.#worksheet.change(edits.suppose(position, cell, number));
    const [board, panel, done] = [this.#board, this.#panel, () => this.#showSummary()];
    const settled = summaryPage(position, this.#findings, true).context ?? [];
    showCellAnswer({ ...question, board, panel, settled, suppose, done }, findings);
  }

  /** @param {Cell} cell */
  #showWhatIf(cell) {
    const position = this.#position;
    this.#panel.showPage(
      this.#board,
      { text: t("analyse.isWhatIf"), context: whatIfMarks(position), focus: [cell] },
      panelButton(t("analyse.dropWhatIf"), () =>
        this.#worksheet.change(edits.dropWhatIf(position, cell)),
      ),
      iconButton("close", t("analyse.done"), () => this.#showSummary()),
    );
  }

  async #copy() {
    const position = this.#position;
    const text = await invoke("position_text", { position }, { signal: this.#board.signal });
    const note = position.whatIfs.length > 0 ? t("analyse.copiedPlain") : undefined;
    showAndCopy(t("analyse.position"), text, t("analyse.copied"), note);
  }

  async #play() {
    const [game, position] = [this.#game, this.#position];
    if (position.mines === null || edits.isCropped(position))
      return this.#showSummary(describeError({ code: "no-mine-total" }));
    const play = async () => {
      await game.replace(() => invoke("play_position", { position }));
      closeAllSheets();
      game.notify(() => t("analyse.playing"));
      game.focusBoard();
      return undefined;
    };
    await askBeforeLeaving(game, () => t("analyse.play"), play).catch((error) =>
      this.#showSummary(describeError(error)),
    );
  }
}
