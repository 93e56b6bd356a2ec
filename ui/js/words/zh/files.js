/** @type {typeof import("../en/files.js").files} */
export const files = {
  boardNote: "这个文件是一个局面。已知局面上的对局不计入统计。",
  playBoard: "玩这个局面",
  imported: "录像已导入",
  notOpened: "无法打开",
  unread: (files) => `有 ${files} 个文件无法读取`,
  someUnread: (files) => `有 ${files} 个文件无法读取。`,
  repeated: (files) => `有 ${files} 个文件与其他文件是同一局。`,
  importCancelled: "导入已取消",
  restNotImported: "其余的已取消，再次导入这些文件即可补齐。",
  transfers: { export: "正在导出对局…", import: "正在导入对局…", open: "正在读取文件…" },
  code: "局面代码",
  pasteHere: "别人发来的局面代码，例如 MS1-…",
  copy: "复制",
  copied: "已复制。在“等级”里粘贴它，就能玩同一个局面。",
  copyByHand: "请选中代码后复制。",
};
