import { percent } from "../format.js";

/** @type {typeof import("../en/viewer.js").viewer} */
export const viewer = {
  play: "播放",
  pause: "暂停",
  speed: "速度",
  back: "上一步",
  forward: "下一步",
  timeline: "时间轴",
  details: "详情",
  trail: "轨迹",
  previousMistake: "上一个失误",
  nextMistake: "下一个失误",
  mistakes: (count) => `${count} 个失误`,
  why: "为什么？",
  done: "完成",
  stopped: "复盘还没完成就中断了。",
  reviewAgain: "重新复盘",
  move: (move, moves) => `第 ${move} 步，共 ${moves} 步`,
  flag: "插旗或取消插旗。复盘只评判翻开。",
  wasted: "废操作，没有翻开任何格子。",
  verdicts: {
    first: () => "第一下点击。",
    unknown: () => "局面太复杂，无法判断。",
    proven: () => "可以推出是安全的。",
    blunder: ({ kind }) =>
      kind === "chord"
        ? "失误：这次双击靠的那面旗，可以推出是错的。"
        : "失误：这一格可以推出是雷，不该翻开。",
    forced: ({ risk, poor, bestRisk }) =>
      `${bestRisk === 0 ? "这是躲不掉的死猜" : "不得不猜"}${poor ? "，但选得不好" : ""}，踩雷概率 ${percent(risk ?? 0)}。`,
    needless: ({ risk, kind }) =>
      `${kind === "chord" ? "这次双击靠的旗没有证实" : "本来不必猜"}（这一步的踩雷概率是 ${percent(risk ?? 0)}）：打勾的格子是安全的。`,
  },
  seeksOpening: ({ risk }) => `开局找空地时的一猜，踩雷概率 ${percent(risk ?? 0)}。`,
  walledIn: (risk, wasPlayed) =>
    `这是躲不掉的死猜：别处的数字永远分不清这些黄色格。${wasPlayed ? "你选的标星格不比别的差" : "标星的那格最好"}，踩雷概率 ${risk}。`,
  soChordFails: "所以圆圈旁边的那面旗插错了，雷一定在双击翻开的黄色格里。",
  lostAtOnce: "第一下就踩到了雷。这纯粹是运气不好，没有可评的步子。",
  nothingToJudge: "没有可评的步子。",
  wasBest: "教练也会猜这一格。",
  asSafe: "教练会猜的标星格子，风险和它一样。",
  best: (risk) => `教练会猜标星的格子（踩雷概率 ${percent(risk)}）。`,
  skill: (sound, moves) =>
    `实力：${moves} 次翻开中有 ${sound} 次没有失误（${percent(sound / moves)}）。`,
  needlessUnderStrict: "本来不必猜，严格规则下必定踩雷。打勾的格子是安全的。",
  forcedAndSafe: "这一步不得不猜，所以在这种规则下不会踩雷。",
  noLuck: { fair: "运气：公平规则下，不得不猜时不会踩雷。", strict: "运气：严格规则下不靠运气。" },
  luck: (guesses, survival) =>
    guesses
      ? `运气：猜了 ${guesses} 次，全部猜对的概率是 ${percent(survival)}。`
      : "运气：一次都没有猜。",
};
