import { counted, translated } from "./language.js";

/** @import { Arithmetic, PatternName } from "../types" */
/** @typedef {{ number: string, needs: number }} Clue Its face value, and the mines it still needs. */

/** @param {number} chance Rounded, but never to a certainty that is not one. */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (chance > 0 && rounded === 0) return "<1%";
  return chance < 1 && rounded === 100 ? ">99%" : `${rounded}%`;
}

/** @type {(count: number, one: string, many: string) => string} */
const agree = (count, one, many) => (count === 1 ? one : many);

/** @type {(name: string, clue: Clue) => string} */
const needsEn = (name, { number, needs }) =>
  needs === Number(number)
    ? `${name} needs ${counted(needs, "mine")}`
    : `${name} already has ${Number(number) - needs} of its ${number}, so needs ${needs} more`;

/** @type {(name: string, clue: Clue) => string} */
const needsZh = (name, { number, needs }) =>
  needs === Number(number)
    ? `${name} 需要 ${needs} 颗雷`
    : `${name} 已有 ${Number(number) - needs} 颗雷，还差 ${needs} 颗`;

export const words = translated(
  {
    more: "More",
    back: "Back",
    odds: "Odds",
    openIt: "Open it",
    showHint: "Show the hint",
    cost: "A game with help still counts as a win, but sets no best time.",
    thinking: "Thinking…",
    anywhere: "Open any cell to begin.",
    exists: "There is a safe move. You need not guess.",
    unknown: "This position is too tangled for me to tell whether a cell is safe.",
    onlyMines: "Only mines are left.",
    /** @param {string} why */
    guess: (why) => `No cell is surely safe, so you must guess. ${why}`,
    /** @type {(safety: string, progress: string) => string} */
    outlook: (safety, progress) =>
      `The starred cell looks best: ${safety} safe, and ${progress} of the time it leads to a safe move.`,
    /** @type {(safety: string, wins: string) => string} */
    endgame: (safety, wins) =>
      `The starred cell is best: ${safety} safe. Counting this guess, best play wins ${wins} of the time.`,
    /** @param {string} safety */
    unavoidable: (safety) =>
      `The starred cell is ${safety} safe. Waiting gains nothing, so guess now: its number may help.`,
    /** @param {string} safety */
    plain: (safety) => `The starred cell looks best: ${safety} safe.`,
    /** @param {string} safety */
    safest: (safety) => `The starred cell is the safest: ${safety} safe.`,
    /** @param {string} safety */
    saferIsWorse: (safety) => ` Another cell is safer (${safety}), but seems no likelier to win.`,
    look: "Look at the outlined cells.",
    lookAtTotal: "Look at how many mines are left.",
    /** @param {number} flags */
    wrongFlags: (flags) =>
      agree(
        flags,
        "The circled flag is wrong: that cell is provably safe.",
        "The circled flags are wrong: those cells are provably safe.",
      ),
    /** @param {number} cells */
    move: (cells) => `So open the ticked ${agree(cells, "cell", "cells")}.`,
    /** @param {PatternName} name */
    pattern: (name) => ` Players call this the ${name} pattern.`,
    /** @param {string} number */
    full: (number) =>
      `The circled ${number} touches only ${agree(Number(number), "one covered cell, so that is a mine", `${number} unopened cells, counting any flags, so all are mines`)}.`,
    manyFull:
      "Each circled number touches just as many unopened cells as it says, counting flags, so those are all mines.",
    /** @type {(number: string, cells: number) => string} */
    satisfied: (number, cells) =>
      `The circled ${number} ${number === "0" ? "has no mine" : `already touches its ${agree(Number(number), "mine", `${number} mines`)}`}, so the ticked ${agree(cells, "cell beside it is", "cells beside it are")} safe.`,
    /** @type {(a: Clue, b: Clue) => string} */
    pairNeeds: (a, b) => `${needsEn("A", a)}. ${needsEn("B", b)}. The yellow cells touch both.`,
    /** @type {(a: Clue, cells: number) => string} */
    pairInside: (a, cells) =>
      `A's missing ${agree(a.needs, "mine", `${a.needs} mines`)} can only be in the yellow cells. That is all B needs, so its other ${agree(cells, "cell is", "cells are")} safe.`,
    /** @type {(a: Clue, b: Clue) => string} */
    pairOverflow: (a, b) =>
      `B allows at most ${counted(b.needs, "mine")} in the yellow cells, but A needs ${a.needs}. So A's other ${agree(a.needs - b.needs, "cell is a mine", "cells are mines")}.`,
    /** @type {(b: Clue, cells: number) => string} */
    pairRest: (b, cells) =>
      `A still needs ${b.needs} in the yellow cells. That is all B needs, so its other ${agree(cells, "cell is", "cells are")} safe.`,
    /** @param {boolean} mine */
    suppose: (mine) =>
      `Suppose the cell marked ? were ${mine ? "a mine" : "safe"}. Dashed marks are only pretend.`,
    /** @type {(name: string, mine: boolean) => string} */
    firstCase: (name, mine) =>
      `Still supposing that, try cell ${name} both ways. First ${mine ? "as a mine" : "as safe"}.`,
    /** @type {(name: string, mine: boolean) => string} */
    secondCase: (name, mine) =>
      `That failed. Now try cell ${name} the other way, ${mine ? "as a mine" : "as safe"}.`,
    /** @type {(number: string, mine: boolean, cells: number) => string} */
    then: (number, mine, cells) =>
      mine
        ? `Then the circled ${number} would have only ${agree(cells, "one place left for its mine, so it is there", `${cells} places left for its mines, so all are mines`)}.`
        : `Then the circled ${number} would have all its mines, making its other ${agree(cells, "cell", "cells")} safe.`,
    /** @param {string} number */
    tooMany: (number) =>
      `But now the circled ${number} would touch more than ${counted(Number(number), "mine")}. Impossible.`,
    /** @param {string} number */
    tooFew: (number) =>
      `But now the circled ${number} would have too few places left to reach ${counted(Number(number), "mine")}. Impossible.`,
    /** @param {Arithmetic} sums */
    misfit: ({ minesLeft, least, most, elsewhere }) => {
      if (minesLeft < 0) return "But that takes more mines than the board has. Impossible.";
      return least > minesLeft
        ? `But the circled numbers would need at least ${least} more, with only ${counted(minesLeft, "mine")} left. Impossible.`
        : `But ${counted(minesLeft, "mine")} would be left, with room for at most ${most + elsewhere}. Impossible.`;
    },
    /** @param {boolean} mine */
    therefore: (mine) =>
      `Every way fails, so the supposition was wrong: the cell marked ? is ${mine ? "a mine" : "safe"}.`,
    /** @type {(left: number, total: number) => string} */
    minesLeft: (left, total) =>
      `Count the mines: ${total} in all, ${total - left} proven (flagged or marked here), so ${left} left.`,
    stillNeed:
      "The small figure on each circled number is how many more mines it needs, in the yellow cells.",
    noneLeft: "With no mine left, every other covered cell is safe.",
    /** @type {(least: number, needs: number[]) => string} */
    takesAll: (least, needs) => {
      const sum = needs.reduce((a, b) => a + b) === least && needs.length > 1 && needs.length < 7;
      const takers = agree(needs.length, "number needs", "numbers need");
      return `The circled ${takers} ${sum ? `${needs.join(" + ")} = ` : "at least "}${least} in the yellow cells. That is every mine left, so all other cells are safe.`;
    },
    /** @type {(what: string, places: string[]) => string} */
    where: (what, places) => `${what}: ${places.join("; ")}.`,
    /** @type {(row: number, col: number) => string} */
    place: (row, col) => `row ${row}, column ${col}`,
  },
  {
    more: "继续",
    back: "上一步",
    odds: "概率",
    openIt: "翻开",
    showHint: "查看提示",
    cost: "用了提示的对局仍算胜局，但不计入最佳成绩。",
    thinking: "思考中…",
    anywhere: "随便翻开一格就能开始。",
    exists: "有安全的格子，不用猜。",
    unknown: "这个局面太复杂，我判断不了有没有安全格。",
    onlyMines: "剩下的全是雷。",
    guess: (why) => `没有确定安全的格子，只能猜了。${why}`,
    outlook: (safety, progress) =>
      `标星的格子看来最好：${safety} 安全，总共有 ${progress} 的机会下一步不用猜。`,
    endgame: (safety, wins) =>
      `标星的格子最好：${safety} 安全。算上这一猜，最佳走法的胜率是 ${wins}。`,
    unavoidable: (safety) => `标星的格子 ${safety} 安全。再等也没有好处，先猜还能多条线索。`,
    plain: (safety) => `标星的格子看来最好：${safety} 安全。`,
    safest: (safety) => `标星的格子最安全：有 ${safety} 的概率不是雷。`,
    saferIsWorse: (safety) => `另有一格更安全（${safety}），但整局的胜算看来并不更高。`,
    look: "看看框出来的这一片。",
    lookAtTotal: "看看还剩几颗雷。",
    wrongFlags: () => "圈出的旗插错了：可以推出那里没有雷。",
    move: () => "所以，翻开打勾的格子吧。",
    pattern: (name) => `这就是 ${name} 定式。`,
    full: (number) =>
      `圈出的 ${number} 周围只有 ${number} 格没翻开（插旗的也算），所以${number === "1" ? "它就" : "全都"}是雷。`,
    manyFull: "圈出的每个数字，周围没翻开的格数都正好等于它，所以这些格子全是雷。",
    satisfied: (number) => `圈出的 ${number} 周围的雷已经够了，所以它旁边打勾的格子是安全的。`,
    pairNeeds: (a, b) => `${needsZh("A", a)}；${needsZh("B", b)}。黄色格是它们的公共格。`,
    pairInside: (a) =>
      `A 没有别的格子，所以黄色格里有 ${a.needs} 颗雷。B 的雷因此够了，它其余的格子安全。`,
    pairOverflow: (a, b) =>
      `B 最多允许黄色格里有 ${b.needs} 颗雷，而 A 要 ${a.needs} 颗，所以 A 其余的格子是雷。`,
    pairRest: (b) => `A 还有 ${b.needs} 颗雷在黄色格里。B 的雷因此够了，它其余的格子安全。`,
    suppose: (mine) => `假设标 ? 的格子${mine ? "是雷" : "不是雷"}。带虚线的标记都只是假设。`,
    firstCase: (name, mine) =>
      `在这个假设下，格子 ${name} 有两种可能。先假设它${mine ? "是雷" : "不是雷"}。`,
    secondCase: (name, mine) => `那么格子 ${name} 就只能${mine ? "是雷" : "不是雷"}。`,
    then: (number, mine, cells) =>
      mine
        ? `那么圈出的 ${number} 剩下的 ${cells} 格必须是雷。`
        : `那么圈出的 ${number} 的雷就够了，它其余的格子安全。`,
    tooMany: (number) => `可这样一来，圈出的 ${number} 周围就超过 ${number} 颗雷了，矛盾。`,
    tooFew: (number) => `可这样一来，圈出的 ${number} 周围就凑不够 ${number} 颗雷了，矛盾。`,
    misfit: ({ minesLeft, least, most, elsewhere }) => {
      if (minesLeft < 0) return "可这样用掉的雷就超过总雷数了，矛盾。";
      return least > minesLeft
        ? `可圈出的数字至少还要 ${least} 颗雷，却只剩 ${minesLeft} 颗，矛盾。`
        : `可这样还剩 ${minesLeft} 颗雷，最多却只放得下 ${most + elsewhere} 颗，矛盾。`;
    },
    therefore: (mine) => `所以假设不成立：标 ? 的格子${mine ? "是雷" : "是安全的"}。`,
    minesLeft: (left, total) =>
      `数雷：一共 ${total} 颗，已确定 ${total - left} 颗（插了旗的和刚标出的），还剩 ${left} 颗。`,
    stillNeed: "圈出的数字上的小字，是它还差几颗雷。这些雷都在黄色格里。",
    noneLeft: "雷已经找完，其余的格子全都安全。",
    takesAll: (least, needs) => {
      const sum = needs.reduce((a, b) => a + b) === least && needs.length > 1 && needs.length < 7;
      return `圈出的数字在黄色格里${sum ? `要 ${needs.join(" + ")} =` : "至少要"} ${least} 颗雷，正好用完剩余的雷，所以别的格子全都安全。`;
    },
    where: (what, places) => `${what}：${places.join("；")}。`,
    place: (row, col) => `第 ${row} 行第 ${col} 列`,
  },
);
