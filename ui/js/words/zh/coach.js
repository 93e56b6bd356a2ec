/** @import { Clue } from "../en/coach.js" */

/** @type {(name: string, clue: Clue) => string} */
const describeNeed = (name, { number, needs }) =>
  needs === Number(number)
    ? `${name} 需要 ${needs} 颗雷`
    : `${name} 已有 ${Number(number) - needs} 颗雷，还差 ${needs} 颗`;

/** @type {typeof import("../en/coach.js").coach} */
export const coach = {
  more: "继续",
  back: "上一步",
  odds: "概率",
  hideOdds: "隐藏概率",
  legend: "踩雷概率 %",
  openIt: "翻开",
  showHint: "查看提示",
  cost: "用了提示的对局仍算胜局，但不计入最佳成绩。",
  thinking: "思考中…",
  anywhere: "随便翻开一格就能开始。",
  exists: "有安全的格子，不用猜。",
  unknown: "这个局面太复杂，我判断不了有没有安全格。",
  onlyMines: "剩下的全是雷。",
  guess: (why) => `没有确定安全的格子，只能猜了。${why}`,
  outlook: (risk, progress) =>
    `标星的格子看来最好：踩雷概率 ${risk}，总共有 ${progress} 的机会下一步不用猜。`,
  endgame: (risk, wins) =>
    `标星的格子最好：踩雷概率 ${risk}。算上这一猜，最佳走法的胜率是 ${wins}。`,
  unavoidable: (risk) => `标星的格子踩雷概率 ${risk}。再等也没有好处，先猜还能多条线索。`,
  plain: (risk) => `标星的格子看来最好：踩雷概率 ${risk}。`,
  safest: (risk) => `标星的格子踩雷概率最低，是 ${risk}。`,
  saferIsWorse: (risk) => `另有一格踩雷概率更低（${risk}），但整局的胜算看来并不更高。`,
  look: "看看框出来的这一片。",
  lookAtTotal: "看看还剩几颗雷。",
  wrongFlags: () => "圈出的旗插错了：可以推出那里没有雷。",
  move: () => "所以，翻开打勾的格子吧。",
  pattern: (name) => `这就是 ${name} 定式。`,
  full: (number) =>
    `圈出的 ${number} 周围只有 ${number} 格没翻开（插旗的也算），所以${number === "1" ? "它就" : "全都"}是雷。`,
  manyFull: "圈出的每个数字，周围没翻开的格数都正好等于它，所以这些格子全是雷。",
  satisfied: (number) => `圈出的 ${number} 周围的雷已经够了，所以它旁边打勾的格子是安全的。`,
  pairNeeds: (a, b) => `${describeNeed("A", a)}；${describeNeed("B", b)}。黄色格是它们的公共格。`,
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
  wrongTotal: ({ minesLeft, least, most, elsewhere }) => {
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
};
