import { translated } from "./language.js";

export const words = translated(
  {
    settings: "Settings",
    help: "Help",
    cellSize: "Cell size in pixels",
    fit: "Fit",
    holdMs: "A long press takes",
    /** @param {number} ms */
    delay: (ms) => `${ms / 1000} s`,
    holdReveals: "A long press reveals in Flag mode",
    clickChords: "A left click on a number chords",
    questionMarks: "Question marks",
    look: "Look",
    looks: { soft: "Soft", classic: "Classic" },
    theme: "Light or dark",
    themes: { system: "System", light: "Light", dark: "Dark" },
    language: "Language",
    languages: { system: "System", en: "English", zh: "简体中文" },
  },
  {
    settings: "设置",
    help: "帮助",
    cellSize: "格子大小（像素）",
    fit: "自动",
    holdMs: "长按时间",
    delay: (ms) => `${ms / 1000} 秒`,
    holdReveals: "插旗模式下长按翻开",
    clickChords: "左键点数字即双击",
    questionMarks: "问号标记",
    look: "外观",
    looks: { soft: "柔和", classic: "经典" },
    theme: "明暗",
    themes: { system: "跟随系统", light: "浅色", dark: "深色" },
    language: "语言",
    languages: { system: "跟随系统", en: "English", zh: "简体中文" },
  },
);
