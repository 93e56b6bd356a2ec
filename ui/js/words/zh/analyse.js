/** @type {typeof import("../en/analyse.js").analyse} */
export const analyse = {
  purpose: "看看任意局面里哪些格子安全，以及为什么。",
  resume: "继续上次的局面",
  paint: "画一个局面",
  paste: "粘贴文字或链接",
  openFile: "打开文件",
  takeGame: "分析当前对局",
  takingCosts: "分析进行中的对局和用提示一样算作求助，不计最佳时间。",
  fromReplay: "分析这个局面",

  mode: "点格子的作用",
  modes: { ask: "提问", paint: "绘制" },
  brushes: "要画的内容",
  undo: "撤销",
  redo: "重做",
  frame: "尺寸、雷数和边缘",
  unknown: "未知",
  totalNote: "雷数指整个雷区的总数，包括已插旗的。不知道可以留空。",
  cropped: "被截掉的边",
  croppedNote: "如果这只是雷区的局部截图：哪几边外面还有格子？",
  edges: { top: "上", bottom: "下", left: "左", right: "右" },
  apply: "完成",

  howToPaint: "先在下面选好，再点格子。0 是已翻开的空白格。",
  howToAsk: "点未翻开的格子可以看原因。",
  found: (safe, mines) =>
    `${safe === 0 ? "没有必定安全的格子" : `打勾的 ${safe} 格是安全的`}${mines === 0 ? "" : `，有 ${mines} 格必定是雷`}。`,
  wrongFlags: (flags) => `有 ${flags} 面旗插错了。`,
  supposing: "按你的假设：",
  someBeyond: "其中包括紧挨着截图边缘之外的格子。",
  mayHaveToGuess: (isCropped) =>
    `除非${isCropped ? "截图之外的部分" : "总雷数"}能提供更多信息，否则这里只能猜。`,
  noOdds: "要看概率，请点带雷图标的按钮填写总雷数。",
  noOddsCropped: "局部截图没有概率。",
  tooComplex: "这个局面太复杂，无法求解：相互牵连的数字太多。",
  conflict: (numbers) => `局面不成立：圈出的数字${numbers > 1 ? "无法同时满足" : "无法满足"}。`,
  checkNumbers: "请检查是否抄错；如果某一边外面还有格子，请把它标为被截掉的边。",
  blameWhatIfs: "如果局面没错，你的假设就不可能都成立。",
  wrongTotal: (mines, least, most) => {
    const impossible = `不可能是 ${mines} 颗雷`;
    if (mines < least) return `${impossible}：这个局面至少需要 ${least} 颗。`;
    if (mines > most) return `${impossible}：这个局面最多放得下 ${most} 颗。`;
    return `${impossible}：更多或更少都可以，唯独不能是这个数。`;
  },
  unsaved: "无法保存这个局面：磁盘是否已满或只读？",

  risk: (risk) => `这一格是雷的概率为 ${risk}。可以假设它是：`,
  either: "这一格可能安全，也可能是雷。可以假设它是：",
  isSafe: "这一格是安全的。可以假设它翻开后是：",
  beyond: "这一格在截图之外，可能安全，也可能是雷。",
  whatIf: "假设…",
  supposeMine: "假设是雷",
  supposeNumber: (number) => `假设是 ${number}`,
  isWhatIf: "这一格只是假设。",
  dropWhatIf: "取消这个假设",
  dropWhatIfs: "清除假设",
  done: "回到整个局面",

  position: "局面文本",
  copied: "已复制。在“菜单”→“分析”里粘贴即可打开。",
  copiedPlain: "这是不含假设的局面。",
  play: "从这里开始玩",
  playing: "未知的雷已按局面随机布好。这一局不计入统计。",
};
