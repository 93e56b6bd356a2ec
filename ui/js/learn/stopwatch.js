// Measures the time that a learner spends, which stands still while the page is hidden.

export class Stopwatch {
  #startedAt = performance.now();
  #hiddenAt = this.#startedAt;

  /** @param {AbortSignal} signal Ends its listening. */
  constructor(signal) {
    const follow = () => {
      if (document.hidden) this.#hiddenAt = performance.now();
      else this.#startedAt += performance.now() - this.#hiddenAt;
    };
    document.addEventListener("visibilitychange", follow, { signal });
  }

  get ms() {
    return Math.round((document.hidden ? this.#hiddenAt : performance.now()) - this.#startedAt);
  }
}
