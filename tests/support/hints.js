// Hard hints as the page tells them, for tests and for the benchmark of their length.

import { execFileSync } from "node:child_process";
import { proofPages } from "../../ui/js/coach/pages.js";
import { CLI } from "./player.js";

const run = (args, input) =>
  execFileSync(CLI, [...args, "--json"], { input, encoding: "utf8", maxBuffer: 1 << 30 })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const isHard = ({ technique }) => technique === "chain" || technique === "count";

/** Each position with the command line's answer to it, and the pages of its proof. */
export function explain(positions) {
  const answers = run(
    ["solve", "-", "--explain"],
    positions.map((it) => JSON.stringify(it)).join("\n"),
  );
  return positions.map(({ mines, rows }, index) => {
    const picture = { width: rows[0].length, height: rows.length, mines, rows, status: "playing" };
    const advice = { kind: "safe", proof: answers[index].proof, rightFlags: [], wrongFlags: [] };
    return { ...answers[index], picture, advice, pages: proofPages(picture, advice) };
  });
}

/** Plays no-guess boards of the hardest grade by their hints, without flags, and keeps the hard ones. */
export function hardHints({ width, height, mines }, count, seed) {
  const options = { width, height, mines, count, seed, deal: "no-guess", grade: "hard" };
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  let games = run(["generate", ...args]).map(({ rows, start }) => {
    const game = { layout: rows, shown: rows.map((row) => Array(row.length).fill(".")) };
    open(game, start);
    return game;
  });
  const hard = [];
  while (games.length > 0) {
    const hints = explain(
      games.map(({ shown }) => ({ mines, rows: shown.map((row) => row.join("")) })),
    );
    games = games.filter((game, index) => {
      const { proof } = hints[index];
      if (proof.some(isHard)) hard.push({ ...hints[index], layout: game.layout });
      proof.at(-1)?.safeCells.forEach((cell) => open(game, cell));
      return proof.length > 0;
    });
  }
  return hard;
}

function open(game, [row, col]) {
  if (game.shown[row]?.[col] !== ".") return;
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [row + down, col + right]));
  const number = around.filter(([r, c]) => game.layout[r]?.[c] === "*").length;
  game.shown[row][col] = `${number}`;
  if (number === 0) around.forEach((cell) => open(game, cell));
}
