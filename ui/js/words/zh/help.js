/** @type {typeof import("../en/help.js").help} */
export const help = {
  title: "帮助",
  rules: {
    goal: "翻开所有没有雷的格子就赢了；翻到雷就输了。",
    numbers: "数字表示它周围八格里有几颗雷。",
    flags: "找到雷就插上旗。数字周围的旗插够之后，可以一次翻开周围其余的格子，这叫“双击”。",
    tapFlags: "数字周围未翻开的格子必定全是雷时，点这个数字就会给它们插上旗。",
    questionMarks: "在旗上再插一次旗，就会变成问号。",
    noGuess: "“无猜”已开启，所以总能找到安全的一步。点灯泡可以看讲解。",
  },
  touch: ({ holdReveals }) => ({
    title: "触屏",
    rows: {
      tap: ["轻点", "按底栏所选，翻开或插旗"],
      number: ["点数字", "双击"],
      hold: ["长按", holdReveals ? "插旗；插旗模式下为翻开" : "插旗"],
      drag: ["拖动、双指捏合", "移动和缩放雷区"],
      clock: ["点计时器", "暂停"],
    },
  }),
  mouse: ({ clickChords }) => ({
    title: "鼠标",
    rows: {
      left: ["左键", "按底栏所选，翻开或插旗"],
      right: ["右键", "插旗"],
      chord: [`在数字上按${clickChords ? "左键" : " Shift + 左键"}、中键或左右同按`, "双击"],
      again: ["结束后按中键", "新局面"],
      wheel: ["Ctrl + 滚轮", "缩放"],
    },
  }),
  keys: (levels) => ({
    title: "键盘（作用于光标或鼠标所在的格子）",
    rows: {
      move: ["方向键、Home、End、翻页键", "移动光标"],
      play: ["空格、回车", "按底栏所选翻开或插旗，在数字上为双击"],
      reveal: ["D", "翻开或双击"],
      flag: ["F", "插旗"],
      mode: ["M", "切换模式"],
      hint: ["H", "提示，再按继续"],
      pause: ["P", "暂停"],
      restart: ["R、F2", "重新开始"],
      again: ["结束后按空格", "新局面"],
      levels: [`1 到 ${levels.length}`, levels.join("、")],
      number: ["N、Shift + N", "下一个或上一个未解完的数字"],
      read: ["A、L、T", "读屏：周围格子、剩余雷数、用时"],
      zoom: ["+、−、0", "放大、缩小、还原"],
      paste: ["Ctrl + V", "粘贴局面"],
      escape: ["Esc", "菜单或返回"],
      help: ["?、F1", "帮助"],
    },
  }),
  analyseKeys: {
    title: "“分析”里的按键",
    rows: {
      play: ["空格、回车", "就这一格提问，或绘制它"],
      paint: ["0 到 8、F、Delete", "画上数字、旗或未翻开的格子"],
      suppose: ["M", "假设是雷"],
      undo: ["Ctrl + Z、Y、C", "撤销、重做、复制"],
    },
  },
};
