/** @type {typeof import("../en/common.js").common} */
export const common = {
  close: "关闭",
  cancel: "取消",
  working: "正在处理",
  fullStop: "。",
  betweenSentences: "",
};
