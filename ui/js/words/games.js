import { counted, language, translated } from "./language.js";

/** @import { Deal, LossCause, Order, Origin, Outcome, Shelf } from "../types" */

export const words = translated(
  {
    title: "My games",
    tabs: { statistics: "Statistics", history: "History", data: "Data" },
    /** @type {Record<Deal, string>} */
    deals: {
      "no-guess": "No guessing",
      opening: "Opens an area",
      safe: "Safe start",
      blind: "Blind start",
    },
    /** @type {Record<Outcome, string>} */
    outcomes: { won: "Won", lost: "Lost", abandoned: "Abandoned" },
    /** @type {Record<Origin, string>} */
    origins: { dealt: "", seeded: "Seeded board", known: "Known board", imported: "Imported" },
    /** @type {Record<Shelf, string>} */
    shelves: {
      finished: "Finished",
      won: "Won",
      lost: "Lost",
      abandoned: "Abandoned",
      imported: "Imported",
    },
    /** @type {Record<Order, string>} */
    orders: { newest: "Newest", oldest: "Oldest", time: "Best time", speed: "Best 3BV/s" },
    /** @type {Record<LossCause, string>} */
    causes: {
      "bad-luck": "Bad luck",
      "poor-guess": "Poor guess",
      "needless-guess": "Needless guess",
      "provable-mine": "Provable mine",
      "wrong-flag": "Wrong flag",
      unknown: "Unknown",
    },
    helped: "With help",
    level: "Level",
    allLevels: "All levels",
    show: "Show",
    sort: "Sort by",
    none: "No games here yet.",
    more: "Show more",
    games: "Games",
    winRate: "Win rate",
    streak: "Streak",
    bestStreak: "Best streak",
    /** @param {number} games */
    abandoned: (games) => `Not counted: ${counted(games, "abandoned game")}.`,
    bestTimes: "Best times",
    meanTime: "Mean winning time (s)",
    meanSpeed: "Mean 3BV/s",
    lossCauses: "Why games were lost",
    month: "Month",
    asTable: "As a table",
    time: "Time",
    date: "Date",
    player: "Player",
    bbbv: "3BV, the fewest clicks",
    clicks: "Clicks",
    /** @type {(left: number, right: number, double: number) => string} */
    clickKinds: (left, right, double) =>
      `${left + right + double} (${left} left, ${right} right, ${double} double)`,
    efficiency: "Efficiency",
    uncounted: "This game counts in no statistic.",
    watch: "Watch and review",
    tryAgain: "Try again",
    playOn: "Play on",
    copyCode: "Copy code",
    saveReplay: "Save replay",
    saved: "Saved.",
    importReplays: "Import a folder of replays",
    remove: "Delete",
    reallyRemove: "Really delete?",
    dataNote:
      "Your games stay on this device. Export them for a backup, or to take them to another.",
    exportAll: "Export everything",
    exportCsv: "Export for a spreadsheet",
    importAll: "Import an export",
    working: "Working",
    /** @param {number} games */
    exported: (games) => `Exported ${counted(games, "game")}.`,
    /** @type {(added: number, known: number) => string} */
    imported: (added, known) => `Imported ${counted(added, "game")}; ${known} already here.`,
  },
  {
    title: "我的对局",
    tabs: { statistics: "统计", history: "历史", data: "数据" },
    deals: { "no-guess": "无猜", opening: "首击开空", safe: "首击安全", blind: "首击可踩雷" },
    outcomes: { won: "胜", lost: "负", abandoned: "放弃" },
    origins: { dealt: "", seeded: "种子局面", known: "已知局面", imported: "导入" },
    shelves: {
      finished: "已结束",
      won: "胜局",
      lost: "负局",
      abandoned: "已放弃",
      imported: "已导入",
    },
    orders: { newest: "最新", oldest: "最早", time: "用时最短", speed: "3BV/s 最高" },
    causes: {
      "bad-luck": "运气不好",
      "poor-guess": "猜得不好",
      "needless-guess": "不必猜",
      "provable-mine": "踩了明雷",
      "wrong-flag": "插错旗",
      unknown: "无法判断",
    },
    helped: "用了提示",
    level: "等级",
    allLevels: "全部等级",
    show: "显示",
    sort: "排序",
    none: "这里还没有对局。",
    more: "显示更多",
    games: "局数",
    winRate: "胜率",
    streak: "当前连胜",
    bestStreak: "最高连胜",
    abandoned: (games) => `另有 ${games} 局中途放弃，不计入。`,
    bestTimes: "最佳成绩",
    meanTime: "胜局平均用时（秒）",
    meanSpeed: "平均 3BV/s",
    lossCauses: "失败原因",
    month: "月份",
    asTable: "查看表格",
    time: "用时",
    date: "日期",
    player: "玩家",
    bbbv: "3BV（最少点击）",
    clicks: "点击数",
    clickKinds: (left, right, double) =>
      `${left + right + double}（左 ${left}，右 ${right}，双击 ${double}）`,
    efficiency: "效率（IOE）",
    uncounted: "这一局不计入统计。",
    watch: "回放与复盘",
    tryAgain: "重玩此局",
    playOn: "接着玩",
    copyCode: "复制代码",
    saveReplay: "保存录像",
    saved: "已保存。",
    importReplays: "导入录像文件夹",
    remove: "删除",
    reallyRemove: "确定删除？",
    dataNote: "对局只保存在这台设备上。导出后可以备份，也可以带到另一台设备。",
    exportAll: "导出全部",
    exportCsv: "导出为表格",
    importAll: "导入备份",
    working: "正在处理",
    exported: (games) => `已导出 ${games} 局。`,
    imported: (added, known) => `已导入 ${added} 局，另有 ${known} 局原本就有。`,
  },
);

/** @param {number} unixMs 0 is an unknown date. */
export function dateOf(unixMs) {
  if (unixMs === 0) return "–";
  return new Date(unixMs).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {{ timeMs: number, bbbvSolved: number }} game */
export const speedOf = ({ timeMs, bbbvSolved }) =>
  timeMs ? ((bbbvSolved * 1000) / timeMs).toFixed(2) : "–";
