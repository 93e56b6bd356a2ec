// Where the checkout and its builds are, and where a test may write.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");

let scratch;

/** A new folder, which is removed when this process ends. */
export function scratchFolder() {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "minesweeper-"));
    process.once("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  }
  return mkdtempSync(scratch + sep);
}
