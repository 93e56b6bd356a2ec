/** @type {typeof import("../en/browser.js").browser} */
export const browser = {
  elsewhere: {
    title: "已在另一个标签页打开",
    sentence: "游戏已在此浏览器的另一个标签页或窗口中打开。",
    action: "在这里玩",
  },
  otherTabAsleep: "另一个标签页没有响应。关闭它后，游戏就会在这里打开。",
  failed: {
    title: "游戏无法运行",
    sentence:
      "已保存的对局不受影响。如果重新加载没有用，请检查网络，或换用允许 WebAssembly 的新版浏览器。",
    action: "重新加载",
  },
  notStored: "此浏览器没有保存你的对局，离开本页后它们就会消失。",
  mayEvict:
    "你的对局保存在此浏览器中。空间不足或长期不用时，浏览器可能会删除它们。导出一份就不会丢失。",
};
