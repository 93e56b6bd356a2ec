// Shows a finished game's result in the strip.

import { askToKeepGames, invoke } from "../api.js";
import { announce } from "../kit/announce.js";
import { el, icon } from "../kit/dom.js";
import { speedText } from "../words/format.js";
import { words } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { GameResult, Timeline, View } from "../types" */
/** @import { Strip } from "./strip.js" */

/** How often a win's result is read again while the history is being recovered or rebuilt. */
const UPKEEP_POLL_MS = 1000;

export class ResultLine {
  /** @type {View | undefined} The finished game on the screen. */
  #view;
  /** @type {GameResult | undefined} */
  #result;
  /** Counts the requests, so that an outdated answer can be ignored. */
  #request = 0;
  #timer = 0;
  #strip;
  #screens;

  /**
   * @param {Strip} strip
   * @param {Screens} screens
   */
  constructor(strip, screens) {
    this.#strip = strip;
    this.#screens = screens;
  }

  /**
   * Shows the ending at once, and its measures or its cause once the core has computed them.
   * @param {View} view
   * @param {Timeline["track"]} track
   */
  async show(view, track) {
    [this.#view, this.#result] = [view, undefined];
    this.#draw(view);
    // Some browsers put this question to the player, so it waits until there is a win to keep.
    if (view.status === "won") askToKeepGames();
    const result = await this.refresh();
    if (result && track.length > 0) await invoke("save_track", { id: view.id, track });
  }

  hide() {
    this.#view = undefined;
    this.#strip.set("result", undefined);
  }

  /** Reads the result again, since whether a win is a best depends on the other games. */
  async refresh() {
    const [view, request] = [this.#view, ++this.#request];
    clearTimeout(this.#timer);
    if (!view) return undefined;
    const [upkeep, answer] = await Promise.all([
      invoke("upkeep_progress"),
      invoke("game_result").catch(() => undefined),
    ]);
    // Another game may have begun in the meantime.
    const result = answer?.summary.id === view.id ? answer : undefined;
    if (view !== this.#view || request !== this.#request) return result;
    if (upkeep !== null && view.status === "won")
      this.#timer = setTimeout(() => this.refresh(), UPKEEP_POLL_MS);
    if (result) this.#accept(view, result);
    return result;
  }

  /**
   * @param {View} view
   * @param {GameResult} result
   */
  #accept(view, result) {
    const before = this.#result;
    this.#result = result;
    if (before?.personalBest === result.personalBest) return;
    this.#draw(view);
    if (before) return;
    const ending = headline(view, result.personalBest);
    announce(`${ending}, ${words.game.seconds(view.elapsedMs)}. ${detailOf(result)}`);
  }

  /** @param {View} view */
  #draw(view) {
    const result = this.#result;
    const open = () => this.#screens.openDetails(view.id);
    this.#strip.set("result", () => [
      line(view, !!result?.personalBest, result ? detailOf(result) : "\u00a0", open),
    ]);
  }
}

/** @type {(view: View, best: boolean) => string} */
const headline = ({ status }, best) =>
  best ? words.game.personalBest : status === "won" ? words.game.won : words.game.lost;

/** @param {GameResult} result */
function detailOf({ summary, speed, efficiency, loss }) {
  if (loss) return words.viewer.losses[loss.cause](loss.fatal);
  return words.game.measures(summary.bbbv, speedText(speed), Math.round(efficiency * 100));
}

/**
 * @param {View} view
 * @param {boolean} best
 * @param {string} detail
 * @param {() => unknown} onclick
 */
function line(view, best, detail, onclick) {
  const ending = el(
    "span",
    { class: view.status === "won" ? "good" : "bad" },
    headline(view, best),
  );
  const text = el(
    "span",
    {},
    el("strong", {}, ending, ` ${words.game.seconds(view.elapsedMs)}`),
    el("span", { class: "muted" }, detail),
  );
  return el("button", { class: "quiet result", onclick }, best && icon("star"), text, icon("next"));
}
