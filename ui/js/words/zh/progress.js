/** @type {typeof import("../en/progress.js").progress} */
export const progress = {
  names: {
    title: "我在录像里的名字",
    question: "哪些名字是你？",
    effect: "这些名字下的对局会计入最佳成绩、进步和失误，但不计入胜率。",
    nameless: "没有名字",
    search: "搜索名字",
    games: (games) => `${games} 局`,
    noneClaimed: "导入的对局在“历史”里。勾选你自己的名字后，它们才会计入这里。",
  },
  measure: "进步曲线",
  measures: { time: "用时（秒）", speed: "速度（3BV/s）", efficiency: "效率（%）" },
  range: "范围",
  ranges: { week: "最近 7 天", month: "最近 30 天", year: "最近一年", all: "全部" },
  noWins: "这段时间没有胜局。",
  plotKey: (wins, window) =>
    `共 ${wins} 个胜局，每局一个点。${wins > 1 ? `曲线是最近 ${Math.min(wins, window)} 局的平均。` : ""}`,
  sampled: "这些是抽样；选较短的范围可以看到每一局。",
  asTable: "查看平均值表格",
  wins: "胜局",
  insights: "从对局中看到的",
  studying: "正在查看你的对局…",
  tooFew: "暂时还看不出什么。至少要有 5 个胜局或 10 个负局。",
  examples: "例子",
  practise: "去“学习”里练习",
  game: (number) => `负局 ${number}`,
  speed: { fallen: "你越来越快了。", risen: "你变慢了。", unclear: "用时没有明显变化。" },
  halves: (games, recent, earlier) =>
    `最近 ${games} 个胜局平均 ${recent}，再往前 ${games} 个平均 ${earlier}。`,
  costliest: {
    searching: "最费时间的是寻找简单的一步：",
    thinking: "最费时间的是推理较难的一步：",
    guessing: "最费时间的是犹豫猜哪格：",
    wasted: "最费时间的是废操作：",
  },
  cost: (time, share, wins) => `每局 ${time}，占最近 ${wins} 个胜局用时的 ${share}。`,
  slowPattern: (isSlowest, pattern, time, stalls) =>
    `${isSlowest ? "你最慢的定式" : "其次"}是“${pattern}”：卡了 ${stalls} 次，平均每次 ${time}。`,
  avoidable: (avoidable, losses) => `最近 ${losses} 个负局中，有 ${avoidable} 个本可以避免。`,
  earlyLosses: (games) => `另有 ${games} 局输在开局找空地时，不计入。`,
  trends: {
    fallen: (earlier, recent) => `正在好转，从 ${earlier} 降到了 ${recent}。`,
    risen: (earlier, recent) => `正在变差，从 ${earlier} 升到了 ${recent}。`,
    unclear: () => "较新的对局和较早的相比没有明显变化。",
  },
};
