import { counted, translated } from "./language.js";

/** @import { Level } from "../types" */

export const words = translated(
  {
    /** @type {Record<Level | "custom", string>} */
    names: {
      easy: "Easy",
      normal: "Normal",
      hell: "Hell",
      mini: "Mini",
      beginner: "Beginner",
      intermediate: "Intermediate",
      expert: "Expert",
      custom: "Custom",
    },
    /** @param {number} mines */
    mineCount: (mines) => counted(mines, "mine"),
    communityBeginner: "Beginner (8×8)",
    paste: "Paste a code",
    more: "More levels",
    width: "Width",
    height: "Height",
    mines: "Mines",
    start: "Start",
    noGuess: "No guessing",
    noGuessNote: "Logic alone clears every board",
    grade: "Hardest step",
    grades: { any: "Any", easy: "One number", medium: "Two numbers", hard: "Advanced" },
    firstClick: "The first click",
    deals: { opening: "Opens an area", safe: "Is safe", blind: "Can lose" },
  },
  {
    names: {
      easy: "入门",
      normal: "普通",
      hell: "地狱",
      mini: "迷你",
      beginner: "初级",
      intermediate: "中级",
      expert: "高级",
      custom: "自定义",
    },
    mineCount: (mines) => `${mines} 颗雷`,
    communityBeginner: "初级（8×8）",
    paste: "粘贴局面代码",
    more: "更多等级",
    width: "宽",
    height: "高",
    mines: "雷数",
    start: "开始",
    noGuess: "无猜",
    noGuessNote: "每一局都能只靠推理通关",
    grade: "最难的一步",
    grades: { any: "不限", easy: "单个数字", medium: "两个数字", hard: "高级推理" },
    firstClick: "第一下点击",
    deals: { opening: "必开一片", safe: "必定安全", blind: "可能踩雷" },
  },
);
