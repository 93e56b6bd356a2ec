/** @type {typeof import("../en/learn.js").learn} */
export const learn = {
  title: "学习",
  lesson: "两分钟入门",
  run: "限时挑战",
  mistakes: "我的失误",
  stalls: "我的卡壳",
  searching: "正在查看你的对局…",
  nothingWaits: {
    mistakes: "暂时没有待练习的失误。对局中不必要的猜测和判错的雷会出现在这里。",
    stalls: "暂时没有待练习的卡壳。你迟迟没找到安全格的局面会出现在这里。",
  },

  doNext: "下一步",
  nextKinds: {
    drills: (stage) => stage,
    review: (stage) => `复习：${stage}`,
    board: (stage) => `整局练习：${stage}`,
  },
  ladder: (passed, stages) => `阶梯：共 ${stages} 关，已过 ${passed} 关`,
  costly: "实战中让你吃亏的",
  cost: (losses, stalls, time) =>
    [losses > 0 && `输了 ${losses} 局`, stalls > 0 && `卡壳 ${stalls} 次，共 ${time}`]
      .filter(Boolean)
      .join("，"),
  passed: "已通过",
  boardLeft: "还差整局练习",
  due: "该复习了",
  accuracy: (share) => `答对 ${share}`,
  drills: (drills) => `做 ${drills} 道题`,
  wholeBoard: "整局练习",
  toPass: (mark, hasBoard) =>
    `有 ${mark} 道题第一次就答对${hasBoard ? "，再完成整局练习，" : ""}即可过关。`,

  tasks: {
    safe: "翻开一个一定安全的格子。",
    mine: (howToFlag) => `给一个一定是雷的格子插旗。${howToFlag}`,
    guess: "没有一定安全的格子。翻开最不可能是雷的那一格。",
  },
  minesLeft: (mines) => `还有 ${mines} 颗雷没有插旗。`,
  givenFlag: "那面旗本来就是对的。",
  notToOpen: "这里只插旗，不用翻开格子。",
  rightSafe: "答对了：这一格一定安全。",
  rightMine: "答对了：这一格一定是雷。",
  foundIn: (time) => `用时 ${time}。`,
  isMine: "不对：框出的格子一定是雷。",
  isSafe: "不对：框出的格子一定安全。",
  mayBeMine: (risk) => `翻开标 ? 的格子是在猜，踩雷概率 ${risk}。`,
  mayBeSafe: "这是在猜：标 ? 的格子也可能是安全的。",
  suchALayout: "数字旁的雷可能像虚线画的那样分布，每个数字照样都对得上。",
  bestGuess: (risk) => `答对了：踩雷概率 ${risk}，没有更低的了。`,
  worseGuess: (risk) => `这一格的踩雷概率是 ${risk}，还有更好的选择。`,
  allOdds: "每个数是所有可能的分布中，那一格有雷的比例。",
  showMe: "看答案",
  tryAgain: "再试一次",
  next: "下一步",
  nextDrill: "下一题",
  skip: "跳过",

  patchTask: (fewest, clicks) =>
    `雷已标出。用 ${fewest} 次点击翻开其余的格子，插旗也算一次。\n已点 ${clicks} 次。`,
  patchPerfect: (clicks) => `答对了：${clicks} 次，不可能更少。`,
  patchLonger: (clicks, fewest) => `你点了 ${clicks} 次，其实 ${fewest} 次就够。`,
  patchClick: (click, clicks, what) => `第 ${click} 次（共 ${clicks} 次）：${what}`,
  clickKinds: { reveal: "翻开框出的格子。", flag: "给框出的雷插旗。", chord: "点框出的数字。" },
  patchShown: (clicks) => `这样 ${clicks} 次就扫完了。`,

  setResult: (right, drills) => `${drills} 道题中，${right} 道一次答对。`,
  setTime: (time) => `你每题约用 ${time}。`,
  setPassed: "这组题通过了。",
  setFailed: (mark) => `答对 ${mark} 道才能过关。`,
  anotherSet: "再做一组",
  clearBoard: "扫完这一局。它要用到本关的定式，但不用猜。",
  flagBoard: (howToFlag) => `这一局安全的格子会自动翻开。找到一颗雷，给它插旗。${howToFlag}`,
  boardCleared: (time, slips) =>
    `扫完了，用时 ${time}，${slips === 0 ? "没有出错，也没用提示" : `出错或提示共 ${slips} 次`}。`,
  stagePassed: "过关了！",
  comesNext: (next) => `接下来是“${next}”。`,
  again: "再来一次",
  goOn: "继续",

  runRules: (minutes, seconds) =>
    `在 ${minutes} 分钟内尽量多做题。题目越来越难，答错一次扣 ${seconds} 秒。`,
  start: "开始",
  runStatus: (score, seconds) => `答对 ${score} · ${seconds} 秒`,
  runWrong: (seconds) => `不对：框出的格子不能确定安全，打勾的才可以。扣 ${seconds} 秒。`,
  runOver: (score) => `时间到。你答对了 ${score} 道。`,
  runRecord: "这是你的新纪录。",
  runBest: (best) => `你的纪录是 ${best} 道。`,
  runShortBest: (best) => `纪录：${best}`,
};
