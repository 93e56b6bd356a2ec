// Lets a dragged board glide on after the finger lifts.

/** Speed falls to 37% in this many milliseconds. */
const DECAY_MS = 260;
/** In pixels per millisecond. */
const SLOWEST = 0.05;
/** The speed is measured over this last part of the drag. */
const RECENT_MS = 80;

export class Glide {
  /** @type {{ dx: number, dy: number, at: number }[]} */
  #recent = [];
  #frame = 0;
  #pan;

  /** @param {(dx: number, dy: number) => boolean} pan Returns whether the board moved. */
  constructor(pan) {
    this.#pan = pan;
  }

  /** @type {(dx: number, dy: number) => void} */
  drag = (dx, dy) => {
    this.#recent = [...this.#recentSteps(), { dx, dy, at: performance.now() }];
    this.#pan(dx, dy);
  };

  release() {
    const recent = this.#recentSteps();
    let vx = recent.reduce((sum, { dx }) => sum + dx, 0) / RECENT_MS;
    let vy = recent.reduce((sum, { dy }) => sum + dy, 0) / RECENT_MS;
    let last = performance.now();
    const step = () => {
      const elapsed = Math.max(performance.now() - last, 8);
      last = performance.now();
      const moved = this.#pan(vx * elapsed, vy * elapsed);
      [vx, vy] = [vx, vy].map((speed) => speed * Math.exp(-elapsed / DECAY_MS));
      this.#frame = moved && Math.hypot(vx, vy) > SLOWEST ? requestAnimationFrame(step) : 0;
    };
    if (Math.hypot(vx, vy) > 4 * SLOWEST) this.#frame = requestAnimationFrame(step);
  }

  /** @returns {boolean} Whether it was gliding. */
  stop() {
    const gliding = this.#frame !== 0;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#recent = [];
    return gliding;
  }

  #recentSteps() {
    return this.#recent.filter(({ at }) => performance.now() - at < RECENT_MS);
  }
}
