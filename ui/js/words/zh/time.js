import { tenths } from "../format.js";

/** @param {number} ms */
const seconds = (ms) => `${tenths(ms)}\u00a0秒`;

/** @type {typeof import("../en/time.js").time} */
export const time = {
  title: "时间花在哪",
  seconds,
  pace: "节奏",
  guess: "猜测",
  mistake: "失误",
  usualPace: "你的平均",
  parts: {
    steady: "正常操作",
    searching: "找明显的安全格",
    thinking: "思考难题",
    guessing: "犹豫猜哪格",
    wasted: "废操作",
  },
  stalls: "卡壳",
  previousStall: "上一处卡壳",
  nextStall: "下一处卡壳",
  length: (ms, lostMs) => `${seconds(ms)}，比正常操作多 ${seconds(lostMs)}`,
  stall: (length) => `这里卡了 ${length}。`,
  rankedStall: (length, rank, count) => `卡壳 ${rank}/${count}：${length}。`,
  missed: (pattern) => `打勾的格子是安全的（${pattern}）。`,
  nothingSafe: "推不出安全的格子，这时只能猜。",
  pointerWas: "箭头是当时鼠标的位置。",
  lastClickWas: "箭头指着上一步。",
  wasted: (wasted, clicks, ms) =>
    `${clicks} 次点击中有 ${wasted} 次没有任何效果，共用去 ${seconds(ms)}。它们在盘面上画了斜线。`,
};
