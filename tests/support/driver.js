// What a test can do with the page, in the app's window or in a browser's tab.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** How long any wait may last. It is generous, since another test may be keeping the cores busy. */
export const PATIENCE_MS = 30_000;
/** The page takes a press within this time and distance of the last for half of a double one. */
const [DOUBLE_PRESS_MS, REACH] = [450, 45];
/** For this long after a game's last move, the page takes a press as still meant for the game. */
const ENDING_MS = 550;

/** The selector of a cell, by its place on the screen. */
export const cell = (row, col) =>
  `[role=row][aria-rowindex="${row + 1}"] [role=gridcell][aria-colindex="${col + 1}"]`;

export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, timeoutMs = PATIENCE_MS) {
  const deadline = performance.now() + timeoutMs;
  let last;
  do {
    try {
      last = await check();
      if (last) return last;
    } catch (error) {
      last = error;
    }
    await sleep(20);
  } while (performance.now() < deadline);
  throw new Error(`gave up waiting for ${check}\nlast: ${last}`);
}

/** Polls until the assertions in `check` hold. */
export const eventually = (check) => until(async () => (await check(), true));

/**
 * A subclass supplies `run(action, ...args)`, which awaits a function in the page; `reload()`; and
 * `send`, a function for the page that takes a command to the core.
 */
export class Driver {
  #lastPress;

  async invoke(command, args = {}) {
    const call = `(command, args) => (${this.send})(command, args).then(
      (result) => ({ result }), (refusal) => ({ refusal }))`;
    const outcome = await this.run(call, command, args);
    if ("refusal" in outcome) throw outcome.refusal;
    return outcome.result;
  }

  /** Starts a game on a known board, opens `cells` in it, and shows it. */
  async playOn(layout, ...cells) {
    await this.invoke("new_game", { layout });
    for (const [row, col] of cells) await this.invoke("reveal", { row, col, only: "open" });
    await this.reload();
  }

  async configure(changes) {
    await this.invoke("update_settings", { changes });
    await this.reload();
  }

  /** The text of the last element that matches, which is the frontmost. */
  async text(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].at(-1)?.innerText;
    return (await this.run(read, selector))?.replace(/\s+/g, " ").trim() ?? "";
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  box(selector) {
    const measure = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    return this.run(measure, selector);
  }

  /** Chooses from the drop-down list with this label, whose popup no driver can reach. */
  pick(label, option) {
    const choose = (label, option) => {
      const picker = [...document.querySelectorAll(".picker")].find(
        (it) => it.firstChild.textContent === label,
      );
      const select = picker.querySelector("select");
      select.selectedIndex = [...select.options].findIndex(({ text }) => text === option);
      return select.selectedIndex >= 0 && select.dispatchEvent(new Event("change"));
    };
    return until(() => this.run(choose, label, option));
  }

  /** Waits until the game's view satisfies `check`, and returns it. */
  waitForView(check) {
    return until(async () => {
      const view = await this.invoke("state");
      return check(view) && view;
    });
  }

  waitFor(selector) {
    return until(() => this.count(selector));
  }

  waitForCount(selector, count) {
    return eventually(async () => assert.equal(await this.count(selector), count, selector));
  }

  waitForText(selector, pattern) {
    return eventually(async () => assert.match(await this.text(selector), pattern));
  }

  frames() {
    return this.run(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Lets time pass by the page's own clock, so that any timer of its that is due has run. */
  letPass(ms) {
    return this.run((ms) => new Promise((done) => setTimeout(done, ms)), ms);
  }

  /** Waits until the page has shown the game's end, and takes presses again. */
  async waitOutEnding() {
    await this.waitFor("#again:not([hidden])");
    await this.letPass(ENDING_MS);
  }

  /** Waits until the next press cannot be taken for the second half of the last. */
  waitOutDoublePress() {
    return this.letPass(DOUBLE_PRESS_MS);
  }

  /** Stops the page's clock during `action`, so that a busy machine cannot part its presses. */
  async inOneInstant(action) {
    await this.run(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await action();
    await this.run(() => delete performance.now);
  }

  /** Makes a press at `point`, and first waits if a control was pressed there a moment ago. */
  async paced(point, press, { isControl = true } = {}) {
    const last = this.#lastPress;
    if (last && Math.hypot(point.x - last.x, point.y - last.y) < REACH)
      await sleep(Math.max(0, last.at + DOUBLE_PRESS_MS - performance.now()));
    await press();
    this.#lastPress = isControl ? { ...point, at: performance.now() } : undefined;
  }
}
