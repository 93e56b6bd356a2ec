/** @type {typeof import("../en/daily.js").daily} */
export const daily = {
  title: "每日一题",
  today: "今日一题",
  name: (day) => `${day}的题`,
  play: "开始",
  resume: "继续",
  practise: "再练一次",
  share: "分享",
  copied: "已复制，不会泄露答案。",
  shared: (date) => `扫雷每日一题 ${date}`,
  firstAttemptCounts: "不用猜。以第一次的成绩为准。",
  willBeLate: "过去的题会记为补做。",
  solved: (time) => `完成，用时 ${time}`,
  lost: "踩到雷了",
  underWay: "还没做完",
  late: "补做",
  streak: (days) => `连续 ${days} 天`,
  previousMonth: "上个月",
  nextMonth: "下个月",
  isTheResult: (helped, late) =>
    `这就是当天的成绩${helped || late ? `（${[helped && "用了提示", late && "补做"].filter(Boolean).join("，")}）` : ""}。`,
  countsInCalendar: "这一局是日历里当天的成绩。",
};
