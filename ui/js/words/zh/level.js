/** @type {typeof import("../en/level.js").level} */
export const level = {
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
  paste: "粘贴局面",
  more: "更多",
  width: "宽",
  height: "高",
  mines: "雷数",
  start: "开始",
  noGuess: "无猜",
  noGuessNote: "每一局都能只靠推理通关",
  rules: "猜雷规则",
  rulesNames: { classic: "经典", fair: "公平", strict: "严格" },
  rulesNotes: {
    classic: "任何猜测都可能踩雷。另两种规则会豁免不得不做的猜测。",
    fair: "全盘都推不出安全格时，猜测一定不会踩雷。",
    strict: "全盘都推不出安全格时，猜测一定不会踩雷，多余的猜测必定踩雷。",
  },
  ranked: "排名规则",
  rankedNote: "与排名网站一致：可能需要猜，左键点数字不会翻开周围，初级为 8\u00a0×\u00a08",
  rankedEnded: "“排名规则”已随之关闭。",
  fromNextBoard: "从下一局起生效，正在进行的这一局不变。",
  grade: "最难的一步",
  grades: { any: "不限", easy: "单个数字", medium: "两个数字", hard: "高级推理" },
  firstClick: "第一下点击",
  deals: { opening: "必开一片", safe: "必定安全", blind: "可能踩雷" },
  tooManyMines: (deal, max) =>
    deal === "no-guess"
      ? `开启“无猜”时，这个局面的雷数须为 0 到 ${max}。想放更多雷，请关闭“无猜”并选“必定安全”。`
      : `选“必开一片”时，这个局面的雷数须为 0 到 ${max}。想放更多雷，请改选“必定安全”。`,
};
