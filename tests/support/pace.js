// A script presses faster than any player, and the page would take two presses for a double one.

import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./desktop.js";

/** The topmost open dialog, or else the page. It follows a dialog that opens during a wait. */
export const FRONTMOST = "body > :not(:has(~ dialog[open]))";

const DOUBLE_PRESS_MS = 450;
const REACH = 45;

export class Pace {
  #last;

  /** Makes a press at `point`, and first waits if a control was pressed there a moment ago. */
  async press(point, action, { isControl = true } = {}) {
    const last = this.#last;
    if (last && Math.hypot(point.x - last.x, point.y - last.y) < REACH)
      await sleep(Math.max(0, last.at + DOUBLE_PRESS_MS - performance.now()));
    await action();
    this.#last = isControl ? { ...point, at: performance.now() } : undefined;
  }

  /** Taps what a Playwright locator finds. */
  async tap(locator) {
    // The page may draw the control anew between finding it and measuring it.
    const { x, y, width, height } = await until(async () => {
      await locator.scrollIntoViewIfNeeded();
      return locator.boundingBox();
    });
    await this.press({ x: x + width / 2, y: y + height / 2 }, () => locator.tap());
  }
}
