import { translated } from "./language.js";

export const words = translated(
  {
    board: "Minefield",
    /** @type {(row: number, col: number, content: string) => string} */
    cell: (row, col, content) => `Row ${row}, column ${col}: ${content}`,
    /** @type {(number: string, flagged: number, covered: number) => string} */
    number: (number, flagged, covered) => `${number}, ${flagged} flagged, ${covered} covered`,
    noNumber: "No number has a covered neighbour",
    separator: ", ",
    /** @param {string} percent */
    risk: (percent) => `${percent}% risk`,
    marks: {
      clue: "circled",
      broken: "circled",
      wrong: "circled",
      area: "outlined",
      played: "the move",
      best: "starred as the best guess",
      shared: "yellow",
      safe: "ticked as safe",
      mine: "a mine",
      known: "a known mine",
      "if-safe": "supposed safe",
      "if-mine": "supposed a mine",
    },
    // prettier-ignore
    directions: [
      "above left", "above", "above right",
      "left", "", "right",
      "below left", "below", "below right",
    ],
    contents: {
      ".": "covered",
      0: "empty",
      F: "flag",
      "?": "question mark",
      "*": "mine",
      X: "exploded mine",
      "!": "wrong flag",
    },
  },
  {
    board: "雷区",
    cell: (row, col, content) => `第 ${row} 行第 ${col} 列：${content}`,
    number: (number, flagged, covered) => `${number}，周围 ${flagged} 面旗，${covered} 格未翻开`,
    noNumber: "没有哪个数字旁边还有未翻开的格子",
    separator: "，",
    risk: (percent) => `踩雷概率 ${percent}%`,
    marks: {
      clue: "圈出",
      broken: "圈出",
      wrong: "圈出",
      area: "框出",
      played: "这一步",
      best: "标星，最值得猜",
      shared: "黄色格",
      safe: "打勾，安全",
      mine: "是雷",
      known: "已知的雷",
      "if-safe": "假设安全",
      "if-mine": "假设是雷",
    },
    directions: ["左上", "上", "右上", "左", "", "右", "左下", "下", "右下"],
    contents: {
      ".": "未翻开",
      0: "空白",
      F: "旗",
      "?": "问号",
      "*": "雷",
      X: "踩中的雷",
      "!": "插错的旗",
    },
  },
);
