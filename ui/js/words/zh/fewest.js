/** @type {typeof import("../en/fewest.js").fewest} */
export const fewest = {
  title: "最少点击",
  find: "计算最少点击数",
  searching: "正在计算最少点击数…",
  exact: (clicks) => `这个局面最少要点 ${clicks} 次，不可能更少。`,
  inexact: (clicks) =>
    `找到的最好解法要点 ${clicks} 次。这不是精确值：局面太大，无法排除更少的解法。`,
  yours: (clicks) => `这一局点了 ${clicks} 次。`,
  watch: "观看这个解法",
  click: (click, clicks) => `第 ${click} 次点击，共 ${clicks} 次`,
  knowsMines: "这个解法事先知道每颗雷的位置。",
};
