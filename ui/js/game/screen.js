// The game screen: puts header, board, strip and footer together, and shows each view in them.

import { game, record, suitWindow } from "../api.js";
import { Board } from "../board/board.js";
import { isOver } from "../board/symbols.js";
import { listenToPointers } from "../input/pointer.js";
import { announce } from "../kit/announce.js";
import { byId, el } from "../kit/dom.js";
import { changeSettings, onSettingsChange, settings } from "../settings.js";
import { describeError, describeProblem } from "../words/describe.js";
import { words } from "../words/words.js";
import { CommandQueue } from "./command-queue.js";
import { reportMove } from "./feedback.js";
import { Footer } from "./footer.js";
import { Header } from "./header.js";
import { labelPage } from "./labels.js";
import { MouseTrack } from "./mouse-track.js";
import { showResult } from "./result.js";
import { listenToKeys } from "./shortcuts.js";
import { Strip } from "./strip.js";
import { offerLesson } from "./welcome.js";

/** @import { Setup } from "../api.js" */
/** @import { MoveHandler } from "../input/pointer.js" */
/** @import { Screens } from "../screens" */
/** @import { Cell, Notice, View } from "../types" */

/** How long the strip offers to go back to a game that was left. */
const OFFER_MS = 10_000;

/** @type {(view: View) => boolean} */
const isWellUnderWay = (view) =>
  !isOver(view) && (view.elapsedMs >= 10_000 || (view.opened > 0 && view.opened >= view.safe / 4));

export class GameScreen {
  strip = new Strip();
  header = new Header();
  footer = new Footer({ again: () => this.begin(), review: () => this.#review() });
  /** @type {import("./hints.js").Hints | undefined} Loaded at the first hint. */
  hints;
  #commands;
  #track;
  #screens;
  /** @type {Setup | undefined} */
  #nextSetup;
  #offerTimer = 0;
  #dealProgress = el("progress");

  /**
   * @param {View} view
   * @param {Screens} screens
   */
  constructor(view, screens) {
    this.#screens = screens;
    labelPage();
    this.board = new Board(byId("board"), view);
    this.#track = new MouseTrack(this.board, () => this.header.elapsedMs());
    this.#commands = new CommandQueue(view, {
      changed: (view, before, cell) => {
        // A move on a finished game changes nothing, so its result need not be drawn again.
        if (cell && isOver(before)) return;
        this.#show(view);
        this.hints?.onViewChange(view, before);
        if (cell) reportMove(this.board, view, before, cell);
        if (isOver(view)) this.strip.set("offer", undefined);
      },
      dealing: (progress) => this.#showDealing(progress),
    });
    this.#show(view);
    listenToPointers(this.board, this.play);
    listenToKeys(this.board, this.play, this.#shortcuts());
    offerLesson(this.strip, () => this.pauseWhileOpen(screens.openLesson));
    byId("menu").onclick = () => this.pauseWhileOpen(screens.openMenu);
    byId("level").onclick = () => screens.openLevel();
    byId("hint").onclick = () => this.hint();
    byId("restart").onclick = () => this.begin();
    byId("pause").onclick = byId("resume").onclick = () => this.togglePause();
    // Clicking a button must not take the focus from the board, or the keys would stop working there.
    byId("game").onmousedown = (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    };
    const unloading = new AbortController();
    const followVisibility = () => this.#commands.send(document.hidden ? game.pause : game.state);
    document.addEventListener("visibilitychange", followVisibility, { signal: unloading.signal });
    // A reload hides the page too, but should not pause the game.
    addEventListener("beforeunload", () => unloading.abort());
    onSettingsChange(() => {
      labelPage();
      this.strip.render();
    });
  }

  get view() {
    return this.#commands.view;
  }

  /** @type {MoveHandler} */
  play = (cell, intent) => this.#commands.play(cell, intent, this.footer.mode);

  /** @param {Setup} [setup] The last one, if left out. */
  begin(setup = this.#nextSetup) {
    this.#nextSetup = undefined;
    return this.replace(() => game.begin(setup));
  }

  /** @param {Setup} setup For the next new game, or for this one if it has not begun. */
  async playNext(setup) {
    if (this.view.status === "ready") await this.begin(setup);
    else this.#nextSetup = setup;
  }

  /**
   * Replaces the running game. If that was well under way, the strip offers to go back to it.
   * @param {() => Promise<View>} command
   */
  async replace(command) {
    this.#commands.cancelSlowDeal();
    const { level, deal, noGuess, grade } = settings;
    const before = await this.#commands.send(command);
    this.#nextSetup = undefined;
    this.#track.points = [];
    this.footer.setMode("reveal");
    this.strip.clearNotices();
    this.strip.set("welcome", undefined);
    this.hints?.reset();
    this.focusBoard();
    if (before.width !== this.view.width || before.height !== this.view.height) suitWindow();
    if (this.view.status === "ready") announce(words.game.newGame);
    // The core keeps only the last game that was left, so an earlier offer is now void.
    if (before.status !== "ready") this.strip.set("offer", undefined);
    if (!isWellUnderWay(before)) return;
    const onclick = async () => {
      this.strip.set("offer", undefined);
      await this.replace(game.previous);
      await changeSettings({ level, deal, noGuess, grade });
    };
    this.strip.set("offer", () => [el("button", { class: "quiet", onclick }, words.game.goBack)]);
    clearTimeout(this.#offerTimer);
    this.#offerTimer = setTimeout(() => this.strip.set("offer", undefined), OFFER_MS);
  }

  async togglePause() {
    await this.#commands.send(() => (this.view.status === "paused" ? game.resume() : game.pause()));
    if (this.view.status === "paused") byId("resume").focus();
    else this.focusBoard();
  }

  /**
   * Opens a dialog, with the game paused for as long as it is open.
   * @param {() => Promise<HTMLDialogElement>} open
   */
  async pauseWhileOpen(open) {
    const pausing = this.#commands.send(game.pause);
    (await open()).addEventListener("close", async () => {
      if ((await pausing).status === "playing") await this.#commands.send(game.resume);
      if (!byId("game").contains(document.activeElement)) this.focusBoard();
    });
  }

  async hint() {
    const { Hints } = await import("./hints.js");
    await (this.hints ??= new Hints(this)).press();
  }

  /**
   * Opens a cell in either mode, and first removes its flag if it has one.
   * @param {Cell} cell
   * @param {boolean} flagged
   */
  openCell(cell, flagged) {
    if (flagged) this.#commands.send(() => game.mark(cell, "none"));
    this.play(cell, "open");
  }

  async #review() {
    await this.#screens.openViewer(await record.result(), "review");
  }

  focusBoard() {
    this.board.cursor.attach(true);
  }

  /** @param {unknown} error */
  showError(error) {
    this.strip.notify(() => describeError(error));
  }

  /** @param {Notice} notice */
  showNotice(notice) {
    this.strip.notify(() => describeProblem(notice));
  }

  /** The game's own keys, by their names in lower case. */
  #shortcuts() {
    const help = () => this.pauseWhileOpen(this.#screens.openHelp);
    return {
      m: () => {
        this.footer.setMode(this.footer.mode === "flag" ? "reveal" : "flag");
        announce(words.game[this.footer.mode]);
      },
      h: () => this.hint(),
      p: () => this.togglePause(),
      r: () => this.begin(),
      f2: () => this.begin(),
      l: () => announce(words.game.left(this.view.minesLeft)),
      t: () => announce(words.game.seconds(this.header.elapsedMs())),
      "?": help,
      f1: help,
      escape: () => (this.hints?.isOpen ? this.hints.close() : byId("menu").click()),
    };
  }

  /** @param {View} view */
  #show(view) {
    this.board.show(view);
    this.header.show(view);
    this.footer.show(isOver(view));
    byId("resume").hidden = view.status !== "paused";
    byId("hint").toggleAttribute("disabled", isOver(view) || view.status === "paused");
    if (isOver(view)) showResult(this, this.#screens, view, this.#track.take(view));
    else this.strip.set("result", undefined);
  }

  #dealingLine = () => {
    this.#dealProgress.setAttribute("aria-label", words.game.dealing);
    const onclick = () => this.#commands.cancelSlowDeal();
    return [
      words.game.dealing,
      this.#dealProgress,
      el("button", { class: "quiet", onclick }, words.common.cancel),
    ];
  };

  /** @param {number | undefined} progress */
  #showDealing(progress) {
    this.#dealProgress.value = progress ?? 0;
    this.strip.set("dealing", progress === undefined ? undefined : this.#dealingLine);
  }
}
