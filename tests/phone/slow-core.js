// Stands between the page and the core, so that a test decides how long a command takes.

import { until } from "../support/desktop.js";

/** Runs in the page, after the bridge to the core is installed. */
function install() {
  const { core, event } = window.__TAURI__;
  const forward = core.invoke;
  const slow = (window.slow = { sent: [], answers: {}, held: {}, listeners: {} });
  event.listen = async (name, listener) => (slow.listeners[name] = listener);
  core.invoke = async (command, args) => {
    slow.sent.push(command);
    if (command in slow.answers) return slow.answers[command];
    if (!slow.held[command]) return forward(command, args);
    return new Promise((resolve, reject) =>
      slow.held[command].push({ resolve, reject, forward: () => forward(command, args) }),
    );
  };
}

export class SlowCore {
  static async attach(phone) {
    await phone.page.addInitScript(install);
    await phone.reload();
    return Object.assign(new SlowCore(), { page: phone.page });
  }

  /** Keeps a command waiting until `release`. */
  hold(command) {
    return this.page.evaluate((command) => void (window.slow.held[command] = []), command);
  }

  /** Waits until this many calls of a command are being held. */
  async waitForHeld(command, calls = 1) {
    const areHeld = ([command, calls]) => window.slow.held[command].length >= calls;
    await this.page.waitForFunction(areHeld, [command, calls]);
  }

  /**
   * Ends the held calls with a `result` or a `refusal`, or else with the core's own answer. The
   * page has had the answers by the time this returns.
   */
  async release(command, outcome = {}) {
    await this.waitForHeld(command);
    const end = async ([command, outcome]) => {
      const calls = window.slow.held[command];
      delete window.slow.held[command];
      for (const { resolve, reject, forward } of calls) {
        if (outcome.refusal) reject(outcome.refusal);
        else resolve("result" in outcome ? outcome.result : await forward());
      }
      await new Promise((done) => setTimeout(done));
    };
    await this.page.evaluate(end, [command, outcome]);
  }

  /** Gives these answers from now on, by command. */
  answer(answers) {
    return this.page.evaluate((answers) => Object.assign(window.slow.answers, answers), answers);
  }

  async emit(name) {
    await this.page.waitForFunction((name) => window.slow.listeners[name], name);
    await this.page.evaluate((name) => void window.slow.listeners[name](), name);
  }

  /** The commands sent so far whose names begin with `prefix`. */
  async sent(prefix) {
    const sent = await this.page.evaluate(() => window.slow.sent);
    return sent.filter((command) => command.startsWith(prefix));
  }

  /**
   * The same, once there is one. A press may send its command later than it returns: a dialog, for
   * one, says that it has closed only in the next frame.
   */
  async waitForSent(prefix) {
    await until(async () => (await this.sent(prefix)).length);
    return this.sent(prefix);
  }
}
