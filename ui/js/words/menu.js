import { translated } from "./language.js";

export const words = translated(
  {
    settings: "Settings",
    look: "Look",
    looks: { soft: "Soft", classic: "Classic" },
    theme: "Light or dark",
    themes: { system: "System", light: "Light", dark: "Dark" },
    language: "Language",
    languages: { system: "System", en: "English", zh: "简体中文" },
  },
  {
    settings: "设置",
    look: "外观",
    looks: { soft: "柔和", classic: "经典" },
    theme: "明暗",
    themes: { system: "跟随系统", light: "浅色", dark: "深色" },
    language: "语言",
    languages: { system: "跟随系统", en: "English", zh: "简体中文" },
  },
);
