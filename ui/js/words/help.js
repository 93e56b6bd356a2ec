import { translated } from "./language.js";

export const words = translated(
  {
    title: "Help",
    rules: [
      "Open every cell that hides no mine. Open a mine, and you lose.",
      "A number counts the mines in the eight cells around it.",
      "Flag the mines you have found. When a number has all its flags, tap it to open the rest around it: that is a chord.",
    ],
    controls: {
      touch: {
        title: "Touch",
        rows: [
          ["Tap", "Reveal or flag, as the footer shows"],
          ["Long press", "Flag"],
          ["Drag, pinch", "Move and zoom the board"],
          ["Tap the clock", "Pause"],
        ],
      },
      mouse: {
        title: "Mouse",
        rows: [
          ["Left", "Reveal or flag, as the footer shows"],
          ["Right", "Flag"],
          ["Both, or middle", "Chord"],
          ["Ctrl + wheel", "Zoom"],
        ],
      },
      keys: {
        title: "Keys, at the cursor or under the mouse",
        rows: [
          ["Arrows, Home, End, Page keys", "Move the cursor"],
          ["Space, Enter", "Reveal or flag, as the footer shows"],
          ["D", "Reveal or chord"],
          ["F", "Flag"],
          ["M", "Switch mode"],
          ["H", "Hint, and more of it"],
          ["P", "Pause"],
          ["R, F2", "Restart"],
          ["N, Shift + N", "Next or previous unfinished number"],
          ["A, L, T", "Screen reader: neighbours, mines left, time"],
          ["+, −, 0", "Zoom in, out, back to the start"],
          ["Esc", "Menu, or back"],
          ["?, F1", "Help"],
        ],
      },
    },
  },
  {
    title: "帮助",
    rules: [
      "翻开所有没有雷的格子就赢了；翻到雷就输了。",
      "数字表示它周围八格里有几颗雷。",
      "找到雷就插上旗。数字周围的旗插够之后，点这个数字就能翻开周围其余的格子，这叫“双击”。",
    ],
    controls: {
      touch: {
        title: "触屏",
        rows: [
          ["轻点", "按底栏所选，翻开或插旗"],
          ["长按", "插旗"],
          ["拖动、双指捏合", "移动和缩放雷区"],
          ["点计时器", "暂停"],
        ],
      },
      mouse: {
        title: "鼠标",
        rows: [
          ["左键", "按底栏所选，翻开或插旗"],
          ["右键", "插旗"],
          ["左右同按或中键", "双击"],
          ["Ctrl + 滚轮", "缩放"],
        ],
      },
      keys: {
        title: "键盘（作用于光标或鼠标所在的格子）",
        rows: [
          ["方向键、Home、End、翻页键", "移动光标"],
          ["空格、回车", "按底栏所选，翻开或插旗"],
          ["D", "翻开或双击"],
          ["F", "插旗"],
          ["M", "切换模式"],
          ["H", "提示，再按继续"],
          ["P", "暂停"],
          ["R、F2", "重新开始"],
          ["N、Shift + N", "下一个或上一个未解完的数字"],
          ["A、L、T", "读屏：周围格子、剩余雷数、用时"],
          ["+、−、0", "放大、缩小、还原"],
          ["Esc", "菜单或返回"],
          ["?、F1", "帮助"],
        ],
      },
    },
  },
);
