import { percent } from "./coach.js";
import { translated } from "./language.js";

export const words = translated(
  {
    title: "Learn",
    lesson: "Two-minute lesson",
    mistakes: "My mistakes",
    practise: "Practise a technique",
    techniques: {
      single: "One number",
      pair: "Two numbers",
      chain: "What if…",
      count: "Counting mines",
    },
    /** @param {number} left */
    task: (left) => `Open a cell that is certainly safe. Mines not flagged: ${left}.`,
    right: "Right: that cell is certainly safe.",
    /** @param {number} risk */
    wrong: (risk) =>
      risk === 1
        ? "That one is certainly a mine. Try another."
        : `That one has a ${percent(risk)} risk. Try another.`,
    explain: "Explain",
    next: "Next",
    skip: "Skip",
    noMistakes:
      "No mistakes are waiting. Needless guesses and blunders from your games will appear here.",
    finish: "Start playing",
    /** @param {string} mode */
    chooseMode: (mode) => `Choose ${mode} below first.`,
    tapMarked: "Tap the outlined cell.",
    steps: {
      open: "Some cells hide mines. Open all the others to win. Tap the outlined cell.",
      flag: "A number counts the mines in the cells around it. The circled 1 touches only one covered cell: a mine. Choose Flag, then tap that cell.",
      reveal:
        "This circled 1 touches the flag, so it has its mine and its other cell is safe. Choose Reveal, then tap that cell.",
      chord:
        "A shortcut: tap a number that has all its flags, and the cells around it open. That is a chord. Tap the circled 1.",
      oneOne:
        "The 1-1 pattern: A's mine is in the yellow cells. They touch B too, so B has its mine there. Open B's third cell.",
      oneTwoOne:
        "The 1-2-1 pattern: two mines side by side would be too many for a 1, so the 2's mines are apart. Open the cell between them.",
      end: "That is all you need. If you are ever stuck, the light bulb explains the next move.",
    },
  },
  {
    title: "学习",
    lesson: "两分钟入门",
    mistakes: "我的失误",
    practise: "专项练习",
    techniques: { single: "单个数字", pair: "两个数字", chain: "假设推理", count: "数雷" },
    task: (left) => `翻开一个一定安全的格子。还有 ${left} 颗雷没有插旗。`,
    right: "答对了：这一格一定安全。",
    wrong: (risk) =>
      risk === 1 ? "这一格一定是雷，再试试。" : `这一格有 ${percent(risk)} 的概率是雷，再试试。`,
    explain: "讲解",
    next: "下一题",
    skip: "跳过",
    noMistakes: "暂时没有待练习的失误。对局中不必要的猜测和判错的雷会出现在这里。",
    finish: "开始游戏",
    chooseMode: (mode) => `先选下面的“${mode}”。`,
    tapMarked: "请点框出的格子。",
    steps: {
      open: "有些格子藏着雷，把其余的全部翻开就赢了。点一下框出的格子。",
      flag: "数字表示周围有几颗雷。圈出的 1 旁边只有一格没翻开，那就是雷。选“插旗”，再点那一格。",
      reveal: "圈出的这个 1 挨着旗，它的雷已经找到了，所以另一格是安全的。选“翻开”，再点那一格。",
      chord: "捷径：数字周围的旗插够后，点这个数字就能翻开周围的格子，这叫“双击”。点圈出的 1。",
      oneOne:
        "1-1 定式：A 的雷在黄色格里，而黄色格也挨着 B，所以 B 的雷也在那里。翻开 B 的第三格。",
      oneTwoOne:
        "1-2-1 定式：两颗雷挨在一起的话，旁边的 1 就超了，所以 2 的两颗雷是分开的。翻开它们中间那格。",
      end: "学会这些就够了。卡住的时候点灯泡，它会讲解下一步。",
    },
  },
);
