import { causeOf } from "../api.js";
import { translated } from "./language.js";

/** @import { Cause, Notice } from "../types" */
/** @typedef {Cause | Notice} Problem */
/** @typedef {{ [Code in Problem["code"]]: (facts: Extract<Problem, { code: Code }>) => string }} Sentences */

/** @type {Sentences} */
const en = {
  "bad-width": ({ max }) => `Width must be a whole number from 1 to ${max}.`,
  "bad-height": ({ max }) => `Height must be a whole number from 1 to ${max}.`,
  "bad-mines": ({ max }) => `Mines must be a whole number from 0 to ${max} on this board.`,
  "off-board": ({ maxRow, maxCol }) =>
    `No such cell: rows run from 1 to ${maxRow + 1} and columns from 1 to ${maxCol + 1}.`,
  "ragged-rows": ({ row, found, expected }) =>
    `Row ${row + 1} has ${found} cells, but every row must have ${expected}.`,
  "bad-character": ({ cell, found, allowed }) =>
    `Row ${cell[0] + 1}, column ${cell[1] + 1} holds “${found}”, but must be one of ${allowed}`,
  "no-safe-cell": ({ max }) => `The board has no safe cell. It may hold 0 to ${max} mines.`,
  "cannot-deal": ({ grade }) =>
    grade
      ? "No no-guess board of that grade was found. In Level, choose Any or change the mines."
      : "No no-guess board was found. In Level, use fewer mines or turn off No guessing.",
  cancelled: () => "Cancelled.",
  "bad-argument": ({ detail }) => `The request was not understood (${detail}).`,
  internal: ({ detail }) => `Something went wrong (${detail}).`,
  "settings-set-aside": ({ file }) => `Your settings were damaged and reset. Kept as ${file}.`,
  "settings-not-saved": ({ detail }) => `Settings cannot be saved: ${detail}`,
};

/** @type {Sentences} */
const zh = {
  "bad-width": ({ max }) => `宽度须为 1 到 ${max} 的整数。`,
  "bad-height": ({ max }) => `高度须为 1 到 ${max} 的整数。`,
  "bad-mines": ({ max }) => `这个局面的雷数须为 0 到 ${max} 的整数。`,
  "off-board": ({ maxRow, maxCol }) =>
    `没有这一格：行为 1 到 ${maxRow + 1}，列为 1 到 ${maxCol + 1}。`,
  "ragged-rows": ({ row, found, expected }) =>
    `第 ${row + 1} 行有 ${found} 格，每行都应是 ${expected} 格。`,
  "bad-character": ({ cell, found, allowed }) =>
    `第 ${cell[0] + 1} 行第 ${cell[1] + 1} 列是“${found}”，只能是 ${allowed} 之一`,
  "no-safe-cell": ({ max }) => `局面里没有安全格，雷数须为 0 到 ${max}。`,
  "cannot-deal": ({ grade }) =>
    grade
      ? "找不到这个难度的无猜局面。请在“等级”里选“不限”，或调整雷数。"
      : "找不到无猜局面。请在“等级”里减少雷数，或关闭“无猜”。",
  cancelled: () => "已取消。",
  "bad-argument": ({ detail }) => `无法理解这个请求（${detail}）。`,
  internal: ({ detail }) => `出错了（${detail}）。`,
  "settings-set-aside": ({ file }) => `设置文件已损坏，已恢复默认。原文件保留为 ${file}。`,
  "settings-not-saved": ({ detail }) => `无法保存设置：${detail}`,
};

const sentences = translated(en, zh);

/** @param {Problem} problem */
export function describeNotice(problem) {
  return /** @type {(facts: Problem) => string} */ (sentences()[problem.code])(problem);
}

/** @param {unknown} error What a command rejected with. */
export function describeError(error) {
  return describeNotice(causeOf(error));
}
