/** @type {typeof import("../en/files.js").files} */
export const files = {
  boardNote: "这个文件是一个局面。已知局面上的对局不计入统计。",
  playBoard: "玩这个局面",
  imported: "录像已导入",
  notOpened: "无法打开",
  unread: (files) => `有 ${files} 个文件无法读取`,
  code: "局面代码",
  pasteHere: "别人发来的局面代码，例如 MS1-…",
  copy: "复制",
  copied: "已复制。在“等级”里粘贴它，就能玩同一个局面。",
  copyByHand: "请选中代码后复制。",
};
