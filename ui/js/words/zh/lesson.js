/** @type {typeof import("../en/lesson.js").lesson} */
export const lesson = {
  gestures: {
    touch: {
      press: "点一下",
      flagOutlined: "长按框出的格子，给它插旗。",
      howToFlag: "长按它，或者先选下面的“插旗”再点它。",
    },
    mouse: {
      press: "单击",
      flagOutlined: "右键单击框出的格子，给它插旗。",
      howToFlag: "用右键单击它。",
    },
  },
  steps: {
    open: ({ press }) => `有些格子藏着雷，翻到雷就输，把其余的全部翻开就赢了。${press}框出的格子。`,
    flag: ({ flagOutlined }) =>
      `数字表示周围八格里有几颗雷；空白格周围没有雷，会自动翻开。圈出的 1 旁边只有一格没翻开，那就是雷。${flagOutlined}`,
    flagAlone: ({ howToFlag }) =>
      `轮到你了。还有一个 1 旁边也只有一格没翻开，找到那颗雷并插旗。${howToFlag}`,
    safe: ({ press }) =>
      `圈出的 1 挨着一面旗，它的雷已经找到了，所以另一格是安全的。${press}框出的格子。`,
    safeAlone: () => "轮到你了。再找一个雷已找到的数字，翻开它旁边的格子。",
    chord: ({ press }) =>
      `捷径：数字周围的旗插够后，它能一次翻开周围其余的格子。${press}圈出的 1。`,
    chordAlone: () => "轮到你了。再找一个旗已插够的数字，用一次捷径。",
  },
  notTheCell: "那不是框出的格子。",
  notTheNumber: "那不是圈出的数字。",
  notANumber: "捷径要点在数字上。",
  opensNothing: "这个数字翻不开格子：它的旗还不够，或者周围已经翻完了。",
  flaggedAlready: "这颗雷已经插过旗了。",
  openAlready: "这一格已经翻开了。",
  wouldOpen: "这样会翻开格子，而翻到雷就输了。",
  wouldFlag: "这样会给格子插旗。",
  chooseReveal: "要翻开格子，下面得选“翻开”。",
  twoIdeas: "对了。大多数局面靠这两招就能扫完：先找到雷，再翻开因此变得安全的格子。",
  ready: "对了。现在自己扫一个小局面吧。",
  realBoard: "翻开所有安全的格子就赢了。完全不用猜。",
  end: "你赢了！学会这些就能正式开玩了。对局中卡住的时候点灯泡，它会讲解下一步。",
  playEasy: "玩一局“入门”",
  backToGame: "回到我的对局",
};
