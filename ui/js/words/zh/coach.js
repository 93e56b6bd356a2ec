import { addition } from "../format.js";

/** @type {typeof import("../en/coach.js").coach} */
export const coach = {
  more: "继续",
  back: "上一步",
  odds: "概率",
  hideOdds: "隐藏概率",
  legend: "踩雷概率 %",
  placeOf: (place, places) => `视野 ${place}/${places}\u00a0›`,
  nextPlace: "看下一处",
  openIt: "翻开它",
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
  look: "看看框出的这一片里的数字。",
  lookAtTotal: "看看还剩几颗雷。",
  wrongFlags: () => "圈出的旗插错了：可以推出那里没有雷。",
  plainMines: (shape, [number, ...others]) => {
    const around = shape === "circled" ? "圆圈" : "方框";
    return others.length > 0
      ? `${around}里的每个数字，周围没翻开的格数都正好等于它，所以这些格子全是雷。`
      : `${around}里的 ${number} 周围只有 ${number} 格没翻开，所以${number === 1 ? "那一格就" : "全都"}是雷。`;
  },
  full: (number) =>
    `除了打勾的格子，圆圈里的 ${number} 周围只有 ${number} 格没翻开，所以${number === 1 ? "那一格就" : "全都"}是雷。`,
  satisfied: (number) => `圆圈里的 ${number} 周围的雷已经够了，所以它旁边打勾的格子是安全的。`,
  suppose: (mine) => `假设格子 A ${mine ? "是雷" : "不是雷"}。带虚线的勾和雷都只是假设。`,
  firstCase: (name, mine) =>
    `在这个假设下，格子 ${name} 有两种可能。先假设它${mine ? "是雷" : "不是雷"}。`,
  secondCase: (name, mine) => `那么格子 ${name} 就只能${mine ? "是雷" : "不是雷"}。`,
  then: (number, mine, cells) =>
    mine
      ? `那么圈出的 ${number} 剩下的 ${cells} 格必须是雷。`
      : `那么圈出的 ${number} 的雷就够了，它其余的格子安全。`,
  tooMany: (number) => `可这样一来，圈出的 ${number} 周围就超过 ${number} 颗雷了，矛盾。`,
  tooFew: (number) => `可这样一来，圈出的 ${number} 周围就凑不够 ${number} 颗雷了，矛盾。`,
  wrongTotal: ({ minesLeft, least, most, elsewhere }, needs) => {
    if (minesLeft < 0) return "可这样用掉的雷就超过总雷数了，矛盾。";
    const left = `可这样就还剩 ${minesLeft} 颗雷，`;
    if (least > minesLeft)
      return `${left}圈出的数字却还要在黄色格里放 ${addition(needs)} 颗，矛盾。`;
    const others =
      elsewhere === 0
        ? "又没有别的格子"
        : `此外只剩框出的 ${elsewhere} 格，最多放得下 ${addition([most, elsewhere])} 颗`;
    return `${left}圈出的数字只允许黄色格里有 ${addition(needs)} 颗，${others}，矛盾。`;
  },
  therefore: (mine) => `所以假设不成立：格子 A ${mine ? "是雷" : "是安全的"}。`,
  takesAll: (least) =>
    `不管怎么放，圈出的数字在黄色格里都至少要 ${least} 颗雷，正好用完剩下的雷，所以打勾的格子安全。`,
  where: (what, places) => `${what}：${places.join("；")}。`,
  morePlaces: (places) => `另有 ${places} 处`,
  place: (row, col) => `第 ${row} 行第 ${col} 列`,
};
