import { addition } from "../format.js";

/** @import { Group, Shape } from "../en/sums.js" */

const SHAPES = { circled: "圆圈", boxed: "方框" };

/** @type {(shape: Shape, group: Group) => string} */
const nameOf = (shape, { numbers }) =>
  `${SHAPES[shape]}里的${numbers.length === 1 ? ` ${numbers[0]} ` : "数字"}`;
/** @type {(condition: number, sentence: string) => string[]} */
const ifAny = (condition, sentence) => (condition > 0 ? [sentence] : []);

/** @type {typeof import("../en/sums.js").sums} */
export const sums = {
  stages: {
    full: "格数刚好",
    satisfied: "雷已找齐",
    "1-1": "1-1 定式",
    "1-2": "1-2 定式",
    "1-2-1": "1-2-1 定式",
    "1-2-2-1": "1-2-2-1 定式",
    reduction: "减法",
    hole: "挖坑",
    triangle: "三角",
    corner: "角定式",
    chain: "连锁",
    count: "数雷",
  },
  named: (stage) => `【${stage}】`,
  needs: (shape, group) =>
    `${nameOf(shape, group)}${group.isReduced ? "还差" : "需要"} ${addition(group.needs)} 颗雷。`,
  otherHalf: "先看这一半，带下划线的那一边道理相同。",
  smallFigures: "角上的小字是它还差几颗雷。",
  sharedCells: "每个黄色格都同时挨着圆圈和方框。",
  evenCells: "每个黄色格挨着的圆圈和方框一样多。",
  doubledCells: (shape) => `标 ×2 的格子挨着两个${SHAPES[shape]}，所以算两次。`,
  shareNoCell: "它们没有公共格。",
  unprovenFlags: "没有证实的旗不算数。",
  compare: (circled, boxed, { mines, safe }) => {
    const [first, second] = [nameOf("circled", circled), nameOf("boxed", boxed)];
    const enough = `${second}因此就够了，所以打勾的格子安全。`;
    if (mines === 0) return [`${first}要的 ${circled.sum} 颗雷只能在黄色格里。`, enough];
    return [
      `${second}最多允许黄色格里有 ${boxed.sum} 颗雷，所以${first}其余的 ${mines} 格必须是雷。`,
      ...ifAny(safe, `剩下 ${boxed.sum} 颗在黄色格里，${enough}`),
    ];
  },
  balance: (circled, boxed, { mines, safe }) => [
    mines === 0
      ? `两组都要 ${boxed} 颗，而没有哪一格给圆圈组算得更多。`
      : `圆圈组多要 ${circled - boxed} 颗。只有红色格给它算得更多，而且刚好够，所以红色格是雷。`,
    ...ifAny(safe, "打勾的格子若有雷，方框组就会多出来，所以它是安全的。"),
  ],
  minesLeft: (left, total) =>
    left === total
      ? `全盘一共 ${total} 颗雷。`
      : `一共 ${total} 颗雷，插了旗和标出的有 ${total - left} 颗，还剩 ${left} 颗。`,
  useAll: (left, circled, { mines, safe }) => {
    if (left === 0) return ["所以打勾的格子都安全。"];
    if (mines === 0) return [`这 ${left} 颗雷都在黄色格里，正好用完剩下的雷，所以打勾的格子安全。`];
    return [
      `需要 ${circled} 颗却只剩 ${left} 颗，就得有 ${circled - left} 颗雷算两次。只有红色格能算两次，所以它是雷。`,
      ...ifAny(safe, "其余的雷都在黄色格里，所以打勾的格子安全。"),
    ];
  },
  useAllWithLimit: (left, circled, boxed, { mines, safe }) => [
    `圆圈需要 ${circled} 颗却只剩 ${left} 颗，就得有 ${circled - left} 颗雷算两次。`,
    `${nameOf("boxed", boxed)}只允许黄色的 ×2 格里有 ${boxed.sum} 颗，${mines === 0 ? "不能再多了" : "所以红色格也必须是雷"}。`,
    ...ifAny(safe, "这样正好用完剩下的雷，所以打勾的格子安全。"),
  ],
  allMines: (left) => `没翻开的格子也正好只剩 ${left} 个，所以全是雷。`,
  safeLeft: (cells, safe) => `格子还剩 ${cells} 个，所以只有 ${safe} 个是安全的。`,
  spareCells: (rooms, boxed) =>
    `${nameOf("boxed", boxed)}挨着 ${addition(rooms)} 个黄色格，其中只要 ${addition(boxed.needs)} 颗雷。`,
  useAllSafe: (left, room, need, { mines, safe }) => [
    `逐个数字算下来，有 ${room} − ${need} = ${room - need} 个安全格。`,
    ...ifAny(
      safe,
      `可全盘只有 ${left} 个，所以有 ${room - need - left} 个算了两次。只有打勾的格子挨着两个方框，所以它是安全的。`,
    ),
    ...ifAny(mines, "别处就没有安全格了，所以红色格都是雷。"),
  ],
  totalJoins: (left, circled) =>
    `把剩余雷数看作一个挨着所有格子的数字，加进圆圈组：${addition([circled, left])}。这样，黄色格里的雷两组算得一样多。`,
};
