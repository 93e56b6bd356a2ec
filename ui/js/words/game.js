import { hundredths, translated } from "./language.js";

export const words = translated(
  {
    title: "Minesweeper",
    menu: "Menu",
    time: "Time in seconds",
    minesLeft: "Mines left",
    restart: "Restart",
    progress: "Safe cells opened",
    reveal: "Reveal",
    flag: "Flag",
    level: "Level",
    again: "Play again",
    close: "Close",
    won: "You won",
    lost: "You lost",
    /** @param {number} ms */
    seconds: (ms) => `${hundredths(ms)} s`,
  },
  {
    title: "扫雷",
    menu: "菜单",
    time: "用时（秒）",
    minesLeft: "剩余雷数",
    restart: "重新开始",
    progress: "已翻开的安全格",
    reveal: "翻开",
    flag: "插旗",
    level: "等级",
    again: "再来一局",
    close: "关闭",
    won: "你赢了",
    lost: "你输了",
    seconds: (ms) => `${hundredths(ms)} 秒`,
  },
);
