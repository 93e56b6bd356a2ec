// Where a replay's pointer was, in cells. It uses no DOM.

import { countUpTo } from "./playback.js";

/** @import { Timeline } from "../types" */

/** A trail of more points than this is thinned out. */
const MOST_POINTS = 600;

export class Track {
  #times;
  #places;

  /** @param {Timeline} timeline Without a mouse's track, the pointer jumps to the cell of each move. */
  constructor({ moves, track }) {
    this.isOfMouse = track.length > 0;
    this.#times = (this.isOfMouse ? track : moves).map(([atMs]) => atMs);
    this.#places = this.isOfMouse
      ? track.map(([, x, y]) => [x / 16, y / 16])
      : moves.map(([, [row, col]]) => [col + 0.6, row + 0.6]);
  }

  /** @param {number} atMs */
  placeAt(atMs) {
    return this.#places[this.#indexAt(atMs)];
  }

  /** @type {(fromMs: number, toMs: number) => number[][]} */
  placesBetween(fromMs, toMs) {
    const places = this.#places.slice(this.#indexAt(fromMs), this.#indexAt(toMs) + 1);
    const stride = Math.ceil(places.length / MOST_POINTS);
    return places.filter((_, index) => (places.length - 1 - index) % stride === 0);
  }

  /** @param {number} atMs */
  #indexAt(atMs) {
    return Math.max(countUpTo(this.#times, atMs) - 1, 0);
  }
}
