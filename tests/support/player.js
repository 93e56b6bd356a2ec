// Plays as a person does: from what is on the board, with the command line's solver for a brain.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { TARGET } from "./folders.js";

export const CLI = process.env.MINESWEEPER_CLI ?? join(TARGET, "debug/minesweeper-cli");

export const CORNERS = ["*..*", "....", "...."];

export function cli(args, input) {
  const output = execFileSync(CLI, [...args, "--json"], { input, encoding: "utf8" });
  return JSON.parse(output);
}

export function solve({ mines, rows }, ...flags) {
  const position = { mines, rows: rows.map((row) => row.replace(/[F?]/g, ".")) };
  return cli(["solve", "-", ...flags], JSON.stringify(position));
}

/** Clears a no-guess board with `hands.reveal` and `hands.flag`, and returns the last view. */
export async function playToTheEnd(app, hands) {
  await hands.reveal([3, 3]);
  let view = await app.waitForView(({ opened }) => opened > 0);
  while (view.status === "playing") {
    const { safeCells, mineCells } = solve(view);
    const mine =
      view.minesLeft > view.mines - 2 && mineCells.find(([r, c]) => view.rows[r][c] === ".");
    const [row, col] = mine || safeCells[0];
    await (mine ? hands.flag : hands.reveal)([row, col]);
    view = await app.waitForView(({ rows }) => rows[row][col] !== ".");
  }
  return view;
}

/** A layout with mines where `isMine(row, col)` says. */
export function layoutOf(width, height, isMine) {
  const row = (r) => Array.from({ length: width }, (_, c) => (isMine(r, c) ? "*" : ".")).join("");
  return Array.from({ length: height }, (_, r) => row(r));
}

/**
 * Plays a no-guess Mini board through the commands, and wins or loses it. Only a board without a
 * seed counts in the statistics, so a test of those passes `seed: null`.
 */
export async function finishGame(app, outcome, { seed = "pinned" } = {}) {
  await app.invoke("new_game", {
    setup: { width: 8, height: 8, mines: 9, deal: "no-guess", seed },
  });
  let view = await app.invoke("reveal", { row: 3, col: 3 });
  while (view.status === "playing") {
    const { safeCells, mineCells } = solve(view);
    const cells = outcome === "lost" && mineCells.length > 0 ? mineCells : safeCells;
    for (const [row, col] of cells) view = await app.invoke("reveal", { row, col, only: "open" });
  }
  if (view.status === outcome) return view;
  // The board was cleared before any mine could be proven.
  await app.invoke("delete_game", { id: view.id });
  return finishGame(app, outcome, { seed: seed && `${seed}+` });
}
