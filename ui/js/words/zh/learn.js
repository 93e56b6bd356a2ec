import { percent } from "../format.js";

/** @type {typeof import("../en/learn.js").learn} */
export const learn = {
  title: "学习",
  lesson: "两分钟入门",
  mistakes: "我的失误",
  stalls: "我的卡壳",
  practise: "专项练习",
  techniques: { single: "单个数字", pair: "两个数字", chain: "假设推理", count: "数雷" },
  task: (left) => `翻开一个一定安全的格子。还有 ${left} 颗雷没有插旗。`,
  right: "答对了：这一格一定安全。",
  wrong: (risk) =>
    risk === 1 ? "这一格一定是雷，再试试。" : `这一格有 ${percent(risk)} 的概率是雷，再试试。`,
  explain: "讲解",
  next: "下一题",
  skip: "跳过",
  searching: "正在查看你的对局…",
  noStalls: "暂时没有待练习的卡壳。你迟迟没找到安全格的局面会出现在这里。",
  noMistakes: "暂时没有待练习的失误。对局中不必要的猜测和判错的雷会出现在这里。",
  finish: "开始游戏",
  chooseMode: (mode) => `先选下面的“${mode}”。`,
  tapMarked: "请点框出的格子。",
  steps: {
    open: "有些格子藏着雷，把其余的全部翻开就赢了。点一下框出的格子。",
    flag: "数字表示周围有几颗雷。圈出的 1 旁边只有一格没翻开，那就是雷。选“插旗”，再点那一格。",
    reveal: "圈出的这个 1 挨着旗，它的雷已经找到了，所以另一格是安全的。选“翻开”，再点那一格。",
    chord: "捷径：数字周围的旗插够后，点这个数字就能翻开周围的格子，这叫“双击”。点圈出的 1。",
    oneOne: "1-1 定式：A 的雷在黄色格里，而黄色格也挨着 B，所以 B 的雷也在那里。翻开 B 的第三格。",
    oneTwoOne:
      "1-2-1 定式：两颗雷挨在一起的话，旁边的 1 就超了，所以 2 的两颗雷是分开的。翻开它们中间那格。",
    end: "学会这些就够了。卡住的时候点灯泡，它会讲解下一步。",
  },
};
