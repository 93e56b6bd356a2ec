// Signals for what a screen has asked the core, so that no answer comes after it is wanted.

/** Requests of which each takes the place of the one before. */
export class Turns {
  #turn = new AbortController();
  #whole;

  /** @param {AbortSignal} [whole] Its abort ends every turn, as when their sheet closes. */
  constructor(whole) {
    this.#whole = whole;
    whole?.addEventListener("abort", () => this.#turn.abort());
    this.next();
  }

  /** That of the present turn. */
  get signal() {
    return this.#turn.signal;
  }

  /** Ends the present turn, and returns the signal of the next. */
  next() {
    this.#turn.abort();
    if (!this.#whole?.aborted) this.#turn = new AbortController();
    return this.signal;
  }
}

/** @param {HTMLDialogElement} sheet */
export function untilClosed(sheet) {
  const open = new AbortController();
  sheet.addEventListener("close", () => open.abort());
  return open.signal;
}
