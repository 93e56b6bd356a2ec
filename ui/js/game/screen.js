// The game screen: puts header, board, strip and footer together, and shows each view in them.

import { game, record, suitWindow } from "../api.js";
import { Board } from "../board/board.js";
import { isOver } from "../board/symbols.js";
import { byId, el } from "../dom.js";
import { listenToPointers } from "../input/pointer.js";
import { announce } from "../live.js";
import { changeSettings, onSettingsChange, settings } from "../settings.js";
import { words } from "../words/game.js";
import { describeError } from "../words/problems.js";
import { reportMove } from "./feedback.js";
import { Footer } from "./footer.js";
import { Header } from "./header.js";
import { labelPage } from "./labels.js";
import { Moves } from "./moves.js";
import { showResult } from "./result.js";
import { Strip } from "./strip.js";
import { Track } from "./track.js";

/** @import { Setup } from "../api.js" */
/** @import { Act } from "../input/pointer.js" */
/** @import { View } from "../types" */

/** How long the way back to a game stays on offer. */
const OFFER_MS = 10_000;

/** @type {(view: View) => boolean} */
const isWellUnderWay = (view) =>
  !isOver(view) && (view.elapsedMs >= 10_000 || (view.opened > 0 && view.opened >= view.safe / 4));

export class GameScreen {
  strip = new Strip();
  header = new Header();
  footer = new Footer({ again: () => this.begin(), review: () => this.#review() });
  /** @type {import("../coach/hint.js").Hints | undefined} Loaded at the first hint. */
  hints;
  #moves;
  #track;
  /** @type {Setup | undefined} */
  #nextSetup;
  #offerTimer = 0;
  #dealProgress = el("progress");

  /** @param {View} view */
  constructor(view) {
    labelPage();
    this.board = new Board(byId("board"), view);
    this.#track = new Track(this.board, () => this.header.elapsedMs());
    this.#moves = new Moves(view, {
      changed: (view, before, cell) => {
        // A finished game stays as it is, and so does its result.
        if (cell && isOver(before)) return;
        this.#show(view);
        this.hints?.follow(view, before);
        if (cell) reportMove(this.board, view, before, cell);
        if (isOver(view)) this.strip.set("offer", undefined);
      },
      dealing: (progress) => this.#showDealing(progress),
    });
    this.#show(view);
    listenToPointers(this.board, this.play);
    byId("hint").onclick = () => this.hint();
    byId("restart").onclick = () => this.begin();
    byId("pause").onclick = byId("resume").onclick = () => this.togglePause();
    // A click on a button leaves the focus on its cell, where the keys expect it.
    byId("game").onmousedown = (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    };
    const stayLoaded = new AbortController();
    const followVisibility = () => this.#moves.send(document.hidden ? game.pause : game.state);
    document.addEventListener("visibilitychange", followVisibility, { signal: stayLoaded.signal });
    // A page that reloads is hidden too, though the player has not gone away.
    addEventListener("beforeunload", () => stayLoaded.abort());
    onSettingsChange(() => {
      labelPage();
      this.strip.render();
    });
  }

  get view() {
    return this.#moves.view;
  }

  /** @type {Act} */
  play = (cell, intent) => this.#moves.play(cell, intent, this.footer.mode);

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
   * Puts another game in place of the running one, and offers the way back if that is wanted.
   * @param {() => Promise<View>} command
   */
  async replace(command) {
    this.#moves.cancelSlowDeal();
    const { level, deal, noGuess, grade } = settings;
    const before = await this.#moves.send(command);
    this.#nextSetup = undefined;
    this.#track.points = [];
    this.footer.setMode("reveal");
    this.strip.clearNotices();
    this.strip.set("welcome", undefined);
    this.hints?.reset();
    this.focusBoard();
    if (before.width !== this.view.width || before.height !== this.view.height) suitWindow();
    if (this.view.status === "ready") announce(words().newGame);
    // Rust keeps only the last game left unfinished.
    if (before.status !== "ready") this.strip.set("offer", undefined);
    if (!isWellUnderWay(before)) return;
    const onclick = async () => {
      this.strip.set("offer", undefined);
      await this.replace(game.previous);
      await changeSettings({ level, deal, noGuess, grade });
    };
    this.strip.set("offer", () => [el("button", { class: "quiet", onclick }, words().goBack)]);
    clearTimeout(this.#offerTimer);
    this.#offerTimer = setTimeout(() => this.strip.set("offer", undefined), OFFER_MS);
  }

  async togglePause() {
    await this.#moves.send(() => (this.view.status === "paused" ? game.resume() : game.pause()));
    if (this.view.status === "paused") byId("resume").focus();
    else this.focusBoard();
  }

  /**
   * Opens a dialog, with the game paused for as long as it is open.
   * @param {(screen: GameScreen) => HTMLDialogElement | Promise<HTMLDialogElement>} open
   */
  async aside(open) {
    const pausing = this.#moves.send(game.pause);
    (await open(this)).addEventListener("close", async () => {
      if ((await pausing).status === "playing") await this.#moves.send(game.resume);
      if (!byId("game").contains(document.activeElement)) this.focusBoard();
    });
  }

  async hint() {
    const { Hints } = await import("../coach/hint.js");
    await (this.hints ??= new Hints(this)).press();
  }

  /**
   * Opens a cell whatever the footer shows.
   * @param {import("../types").Cell} cell
   * @param {boolean} flagged
   */
  open(cell, flagged) {
    if (flagged) this.#moves.send(() => game.mark(cell, "none"));
    this.play(cell, "open");
  }

  async #review() {
    const [{ openViewer }, result] = await Promise.all([
      import("../viewer/viewer.js"),
      record.result(),
    ]);
    await openViewer(this, result, "review");
  }

  focusBoard() {
    this.board.cursor.attach(true);
  }

  /** @param {unknown} error */
  complain(error) {
    this.strip.notify(() => describeError(error));
  }

  /** @param {View} view */
  #show(view) {
    this.board.show(view);
    this.header.show(view);
    this.footer.show(isOver(view));
    byId("resume").hidden = view.status !== "paused";
    byId("hint").toggleAttribute("disabled", isOver(view) || view.status === "paused");
    if (isOver(view)) showResult(this, view, this.#track.take(view));
    else this.strip.set("result", undefined);
  }

  #dealingLine = () => {
    this.#dealProgress.setAttribute("aria-label", words().dealing);
    const onclick = () => this.#moves.cancelSlowDeal();
    return [
      words().dealing,
      this.#dealProgress,
      el("button", { class: "quiet", onclick }, words().cancel),
    ];
  };

  /** @param {number | undefined} progress */
  #showDealing(progress) {
    this.#dealProgress.value = progress ?? 0;
    this.strip.set("dealing", progress === undefined ? undefined : this.#dealingLine);
  }
}
