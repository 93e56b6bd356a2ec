// The real binary, driven through WebKitWebDriver.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { Desktop } from "./desktop.js";
import { Driver, centreOf, until } from "./driver.js";
import { ROOT, TARGET } from "./folders.js";

export const BINARY = process.env.MINESWEEPER ?? join(TARGET, "debug/minesweeper");
const { identifier } = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json")));

let sharedDesktop;

export class App extends Driver {
  send = (command, args) => window.__TAURI__.core.invoke(command, args);

  /** A player's home with nothing stored yet, and the folder in it where the app keeps its data. */
  static async newHome() {
    const desktop = await (sharedDesktop ??= Desktop.start());
    const home = mkdtempSync(join(desktop.folder, "home-"));
    return { desktop, home, dataFolder: join(home, "data", identifier) };
  }

  /** Pass an earlier app as `from` to launch again with its data. */
  static async launch({
    from,
    env,
    binary = BINARY,
    args = [],
    ready = "[role=gridcell]",
    compositing = false,
  } = {}) {
    const { desktop, home, dataFolder } = from ?? (await App.newHome());
    const app = Object.assign(new App(), { desktop, home, dataFolder, binary });
    app.env = { XDG_DATA_HOME: `${home}/data`, XDG_CONFIG_HOME: `${home}/config`, ...env };
    // Compositing is slow without a GPU, so only screenshots and benchmarks have it on.
    if (!compositing) app.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
    await from?.close?.();
    // A killed copy holds its name on the bus a moment longer, and would turn this one away.
    await until(() => !desktop.hasBusName(`${identifier}.SingleInstance`));
    await until(() => app.#startDriver());
    app.launchedAt = performance.now();
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args } };
    const { sessionId } = await app.request("POST", "/session", { capabilities: { alwaysMatch } });
    app.url += `/session/${sessionId}`;
    await app.waitFor(ready);
    return app;
  }

  /** Launches an app that is closed when the test `t` ends. */
  static async launchFor(t, options) {
    const app = await App.launch(options);
    t.after(() => app.close());
    return app;
  }

  /** Gives false if another process took the port before the driver could. */
  async #startDriver() {
    const port = await freePort();
    const env = { ...this.env, TAURI_WEBVIEW_AUTOMATION: "true" };
    this.url = `http://127.0.0.1:${port}`;
    this.driver = this.desktop.spawn(
      "WebKitWebDriver",
      ["--host=127.0.0.1", `--port=${port}`],
      env,
    );
    await until(() => this.driver.exitCode !== null || this.request("GET", "/status"));
    return this.driver.exitCode === null;
  }

  async request(method, path, body) {
    const signal = AbortSignal.timeout(120_000);
    const options = { method, body: JSON.stringify(body), signal };
    // The test runner prints a timeout's own error as `{}`.
    const response = await fetch(this.url + path, options).catch((cause) => {
      throw new Error(`${path}: ${cause.message}`, { cause: cause.cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  run(action, ...args) {
    const script = `return (${action})(...arguments)`;
    return this.request("POST", "/execute/sync", { script, args });
  }

  async reload() {
    await this.request("POST", "/refresh", {});
    await this.waitFor("[role=gridcell]");
  }

  /** Deals the board on the screen from a fixed seed, so that a test plays the same game each time. */
  async pinSeed() {
    const { width, height, mines, deal, grade } = await this.invoke("state");
    await this.invoke("new_game", { setup: { width, height, mines, deal, grade, seed: "pinned" } });
  }

  async click(selector) {
    const found = await until(() => this.#find(selector));
    // The page may have drawn the element anew since it was found.
    await this.#click(found).catch((error) =>
      /stale/.test(error) ? this.click(selector) : Promise.reject(error),
    );
  }

  /** Clicks the buttons or options with these names in turn, each in the topmost open dialog. */
  async press(...names) {
    for (const name of names) await this.#pressOne(name);
  }

  async #pressOne(name) {
    const find = (name) => {
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const names = (control) => [control.ariaLabel, ...control.innerText.trim().split("\n")];
      return [...scope.querySelectorAll("button, label, summary")].find(
        (control) =>
          control.offsetParent &&
          !control.closest("details:not([open]) > div") &&
          names(control).includes(name),
      );
    };
    const found = await until(() => this.run(find, name)).catch(() => {
      throw new Error(`no control is named “${name}”`);
    });
    await this.#click(found).catch((error) =>
      /stale/.test(error) ? this.#pressOne(name) : Promise.reject(error),
    );
  }

  async type(selector, text) {
    const [id] = Object.values(await until(() => this.#find(selector)));
    await this.request("POST", `/element/${id}/clear`, {});
    if (text) await this.request("POST", `/element/${id}/value`, { text });
  }

  /** The X window, for input that WebDriver gets wrong. */
  async window() {
    const search = ["search", "--onlyvisible", "--class", basename(this.binary)];
    return (this.windowId ??= await until(() =>
      this.desktop
        .xdotool(...search)
        .split("\n")
        .at(-1),
    ));
  }

  /** The `xdotool` words that move the real pointer to an element's centre. */
  async moveTo(selector) {
    const { x, y } = centreOf(await this.box(selector));
    return ["mousemove", "--window", await this.window(), Math.floor(x), Math.floor(y)];
  }

  /** Sends real mouse buttons. WebDriver releases every button as the left one. */
  async mouse(selector, ...actions) {
    const move = await this.moveTo(selector);
    const [x, y] = move.slice(-2);
    const act = () => this.desktop.xdotool(...move, ...actions);
    await this.paced({ x, y }, act, { isControl: !selector.includes("role=grid") });
  }

  /** A left click that takes as long as a quick player's. */
  clickForReal(selector) {
    return this.mouse(selector, "mousedown", 1, "sleep", 0.04, "mouseup", 1);
  }

  async resize(width, height) {
    this.desktop.xdotool("windowsize", await this.window(), width, height);
    await until(() => this.run((w, h) => innerWidth === w && innerHeight === h, width, height));
    await this.frames();
  }

  async screenshot(path) {
    await until(() => this.run(() => document.getAnimations().length === 0));
    await this.frames();
    writeFileSync(path, Buffer.from(await this.request("GET", "/screenshot"), "base64"));
  }

  /** Sends real keys, which reach the page as a keyboard's do. */
  async keys(...names) {
    this.desktop.xdotool("windowactivate", "--sync", await this.window(), "key", ...names);
  }

  /** Puts text on the clipboard, as another program does. Returns what ends that program. */
  async copy(text) {
    const { desktop } = this;
    const script = 'printf %s "$0" | xclip -selection clipboard -quiet';
    const owner = desktop.spawn("sh", ["-c", script, text]);
    const options = { env: desktop.env, timeout: 5000 };
    await until(
      () => `${spawnSync("xclip", ["-selection", "clipboard", "-o"], options).stdout}` === text,
    );
    return () => desktop.stop(owner);
  }

  /** Presses a button that opens the system's file dialog, and chooses a path there. */
  async chooseFile(button, path) {
    const { desktop } = this;
    const output = (program, ...args) =>
      `${spawnSync(program, args, { env: desktop.env, timeout: 5000 }).stdout}`.trim();
    const dialog = () =>
      output("xdotool", "search", "--onlyvisible", "--name", "^(Open|Save|Select) ")
        .split("\n")
        .at(-1);
    // GTK gives no sign that it is ready for the next key, so each waits a while for it to close.
    const closesOn = async (presses) => {
      for (const keys of presses) {
        if (await until(() => !dialog(), 600).catch(() => false)) return true;
        output("xdotool", "key", ...keys);
      }
    };
    // Pasted, since GTK completes names as they are typed and can garble one.
    const clearClipboard = await this.copy(path);
    // GTK drops keys while it is busy, so a dialog that stays open is dismissed and opened anew.
    await until(async () => {
      await this.press(button);
      output("xdotool", "windowactivate", "--sync", await until(dialog));
      const answer = [
        ["slash"],
        ["ctrl+a", "ctrl+v"],
        ["Return"],
        ["Return"],
        ["Return"],
        ["shift"],
        ["shift"],
      ];
      if (await closesOn(answer)) return true;
      await closesOn(Array(8).fill(["Escape"]));
    }, 90_000).finally(clearClipboard);
  }

  /** Closes the window as a player does, and waits for the app to end. */
  async quit() {
    const pid = this.desktop.xdotool("getwindowpid", await this.window());
    await this.keys("alt+F4");
    await until(() => !existsSync(`/proc/${pid}/fd/0`));
    await this.close();
  }

  /** Ends the app as `kill -9` does. */
  async close() {
    this.driver.ref();
    const running = this.driver.exitCode === null && !this.driver.signalCode;
    this.desktop.stop(this.driver);
    if (running) await once(this.driver, "exit");
  }

  #find(selector) {
    return this.request("POST", "/element", { using: "css selector", value: selector });
  }

  async #click(element) {
    const measure = (element) => [
      element.getBoundingClientRect().toJSON(),
      !element.closest("#board [role=grid]"),
    ];
    const [box, isControl] = await this.run(measure, element);
    const click = () => this.request("POST", `/element/${Object.values(element)[0]}/click`, {});
    await this.paced(centreOf(box), click, { isControl });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
