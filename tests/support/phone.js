// The site's page and core, joined as Android's app joins them. The core runs in a tab of its own,
// so it outlasts a reload, and a stand-in for Tauri lets a test hold, answer and list commands.

import { until } from "./driver.js";
import { PHONE, Tab } from "./tab.js";

const FIRST_BOARD = { width: 10, height: 10, mines: 10, deal: "no-guess", seed: "phone" };

export const ANDROID = {
  ...PHONE,
  userAgent: "Mozilla/5.0 (Linux; Android 15) Mobile",
  serviceWorkers: "block",
};

/** Runs in the core's tab. */
async function startCore(setup) {
  const start = await (await fetch("./")).text();
  const [folder] = start.match(/[^"]*(?=main\.js")/);
  const { CoreWorker } = await import(`./${folder}hosts/browser/core-worker.js`);
  window.core = new CoreWorker();
  await window.core.started;
  await window.core.call("new_game", { setup });
}

/** Runs in the page, in place of what Tauri and the Android activity inject. */
function installBridge() {
  const { core } = opener;
  const bridge = {
    sent: [],
    answers: {},
    held: {},
    progress: {},
    heard: [],
    unanswered: new Set(),
  };
  const forward = (command, args = {}) => {
    // The copies are objects of this page, as the real bridge's are.
    const answer = core.call(command, args).then(structuredClone, (refusal) => {
      throw structuredClone(refusal);
    });
    const answered = () => bridge.unanswered.delete(answer);
    bridge.unanswered.add(answer);
    answer.then(answered, answered);
    return answer;
  };
  // A job of the page's is known here by its command, and one of the core's by its id.
  bridge.nameOf = (job) =>
    bridge.sent.find(
      ({ command, args }) => args?.job === job && !/^(progress|cancel)$/.test(command),
    )?.command ?? job;
  const invoke = async (command, args) => {
    bridge.sent.push({ command, args });
    if (command === "progress" && bridge.nameOf(args.job) in bridge.progress)
      return bridge.progress[bridge.nameOf(args.job)];
    if (command in bridge.answers) return bridge.answers[command];
    if (!bridge.held[command]) return forward(command, args);
    return new Promise((resolve, reject) =>
      bridge.held[command].push({ resolve, reject, forward: () => forward(command, args) }),
    );
  };
  const listen = async (event, listener) => {
    core.events.addEventListener(event, () => listener());
    bridge.heard.push(event);
  };
  const onBackButtonPress = async (handler) => {
    window.pressBack = handler;
    return { unregister: async () => (window.pressBack = undefined) };
  };
  window.bridge = bridge;
  window.__TAURI__ = { core: { invoke }, event: { listen }, app: { onBackButtonPress } };
  window.systemBars = { paint: (...painted) => (window.barsPainted = painted) };
  window.vibrations = 0;
  navigator.vibrate = () => ++window.vibrations;
}

/** Whatever is held, answered or listed here lasts until the page is reloaded. */
export class Phone extends Tab {
  /** The paths under `ui` that the page has loaded since it was last reloaded. */
  requested = [];
  /** A test's own commands are never held or listed. */
  send = (command, args) => opener.core.call(command, args);

  /** Opens the page on a seeded board. */
  static async open(context, url) {
    const coreTab = await context.newPage();
    await coreTab.goto(`${url}manifest.json`);
    await coreTab.evaluate(startCore, FIRST_BOARD);
    const opening = [coreTab.waitForEvent("popup"), coreTab.evaluate(() => void open())];
    const phone = await Phone.of((await Promise.all(opening))[0]);
    const { page } = phone;
    coreTab.on("pageerror", (error) => phone.errors.push(error));
    page.on("request", (request) => {
      if (request.isNavigationRequest()) phone.requested = [];
      else phone.requested.push(request.url().slice(url.length).replace(/^\w+/, ""));
    });
    await page.addInitScript(installBridge);
    await page.evaluate((url) => void location.assign(url), url);
    await page.waitForSelector("[role=gridcell]");
    return phone;
  }

  /** Waits until the page has handled every touch so far, and drawn what the core said to them. */
  async settle() {
    // The click that follows a tap comes later than its touches, but before any later input.
    await this.page.keyboard.up("Shift");
    await this.run(async () => {
      const { unanswered } = window.bridge;
      do {
        await Promise.allSettled(unanswered);
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      } while (unanswered.size > 0);
    });
  }

  /** Keeps a command waiting until `release`. */
  hold(command) {
    return this.run((command) => void (window.bridge.held[command] = []), command);
  }

  /**
   * Ends the held calls with a `result` or a `refusal`, or else with the core's own answer. The
   * page has had the answers by the time this returns.
   */
  async release(command, outcome = {}) {
    await until(() => this.run((command) => window.bridge.held[command].length, command));
    const end = async (command, outcome) => {
      const calls = window.bridge.held[command];
      delete window.bridge.held[command];
      for (const { resolve, reject, forward } of calls) {
        if (outcome.refusal) reject(outcome.refusal);
        else resolve("result" in outcome ? outcome.result : await forward());
      }
    };
    await this.run(end, command, outcome);
    await this.settle();
  }

  /** Gives these answers from now on, by command. */
  answer(answers) {
    return this.run((answers) => void Object.assign(window.bridge.answers, answers), answers);
  }

  /** Gives this progress from now on, by the name of the job. */
  setProgress(progress) {
    return this.run((progress) => void Object.assign(window.bridge.progress, progress), progress);
  }

  /** The names of the jobs that the page has cancelled, in order. */
  async cancelled() {
    const jobs = [...new Set((await this.calls("cancel")).map(({ args }) => args.job))];
    return this.run((jobs) => jobs.map(window.bridge.nameOf), jobs);
  }

  /** Sends the page an event, as if from the core. */
  async emit(event) {
    await until(() => this.run((event) => window.bridge.heard.includes(event), event));
    await this.run((event) => opener.core.events.dispatchEvent(new Event(event)), event);
  }

  /** The `{ command, args }` that the page has sent, of the commands that begin with `prefix`. */
  async calls(prefix) {
    await this.settle();
    const sent = await this.run(() => window.bridge.sent);
    return sent.filter(({ command }) => command.startsWith(prefix));
  }

  /** The names alone of the same. */
  async sent(prefix) {
    return (await this.calls(prefix)).map(({ command }) => command);
  }

  /** The same, once there is one. */
  async waitForSent(prefix) {
    await until(async () => (await this.sent(prefix)).length);
    return this.sent(prefix);
  }
}
