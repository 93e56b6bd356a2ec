// A replay's position and clock. It uses no DOM.

export class Playback {
  /** How many moves have been made. */
  moves = 0;
  atMs = 0;
  speed = 1;
  playing = false;
  #times;
  #endMs;

  /**
   * @param {number[]} times The time of each move.
   * @param {number} endMs
   */
  constructor(times, endMs) {
    this.#times = times;
    this.#endMs = endMs;
  }

  get atEnd() {
    return this.moves === this.#times.length;
  }

  /** @param {number} moves */
  seek(moves) {
    this.playing = false;
    this.moves = Math.max(0, Math.min(moves, this.#times.length));
    this.atMs = this.atEnd ? this.#endMs : (this.#times[this.moves - 1] ?? 0);
  }

  toggle() {
    if (this.atEnd) this.seek(0);
    this.playing = !this.playing;
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    this.atMs += elapsedMs * this.speed;
    while (this.#times[this.moves] <= this.atMs) this.moves++;
    if (this.atEnd) this.seek(this.moves);
  }
}

/**
 * The last point of a pointer track at or before a time.
 * @param {[number, number, number][]} track
 * @param {number} atMs
 */
export function pointAt(track, atMs) {
  let [low, high] = [0, track.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (track[middle][0] <= atMs) low = middle + 1;
    else high = middle;
  }
  return track.at(Math.max(low - 1, 0));
}
