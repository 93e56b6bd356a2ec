// A private X display with a window manager and a session bus, and the processes started on it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { until } from "./driver.js";
import { scratchFolder } from "./folders.js";

export class Desktop {
  folder = scratchFolder();
  #log = openSync(join(this.folder, "log"), "a");
  #children = new Set();
  env = {
    ...process.env,
    LANG: "C.UTF-8",
    LANGUAGE: "en",
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    XDG_RUNTIME_DIR: this.folder,
    XDG_CACHE_HOME: join(this.folder, "cache"),
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.folder}/bus`,
  };

  static async start() {
    const desktop = new Desktop();
    const { env, folder } = desktop;
    process.prependOnceListener("exit", () => desktop.close());
    const bus = `--address=${env.DBUS_SESSION_BUS_ADDRESS}`;
    desktop.spawn("dbus-daemon", ["--session", "--nofork", bus]);
    const screen = ["-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"];
    const server = desktop.spawn("Xvfb", ["-displayfd", "1", ...screen], {}, "pipe");
    env.DISPLAY = `:${parseInt(await once(server.stdout, "data"))}`;
    server.stdout.unref();
    // The first simulated key changes the keyboard map, and the window manager misses its own
    // shortcuts while it reads that. So the first key comes before the window manager does.
    desktop.xdotool("key", "shift");
    desktop.spawn("openbox", ["--startup", `touch ${folder}/managed`]);
    await until(() => existsSync(`${folder}/managed`) && existsSync(`${folder}/bus`));
    return desktop;
  }

  /** Starts a process in a group of its own, which `stop` ends by its id. */
  spawn(program, args, env = {}, stdout = this.#log) {
    const options = { env: { ...this.env, ...env }, detached: true, cwd: this.folder };
    const child = spawn(program, args, { ...options, stdio: ["ignore", stdout, this.#log] });
    child.unref();
    this.#children.add(child);
    return child;
  }

  stop(child, signal = "SIGKILL") {
    if (!this.#children.delete(child)) return;
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  }

  /** Whether some program owns this name on the session bus. */
  hasBusName(name) {
    const bus = "org.freedesktop.DBus";
    const call = ["--print-reply", `--dest=${bus}`, "/", `${bus}.NameHasOwner`, `string:${name}`];
    return execFileSync("dbus-send", call, { env: this.env }).includes("boolean true");
  }

  xdotool(...args) {
    return execFileSync("xdotool", args.map(String), { env: this.env, encoding: "utf8" }).trim();
  }

  close() {
    // Xvfb tidies up its socket only if it is asked to end.
    [...this.#children].reverse().forEach((child) => this.stop(child, "SIGTERM"));
  }
}
