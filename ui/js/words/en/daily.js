import { counted } from "../format.js";

export const daily = {
  title: "Daily puzzle",
  today: "Today's puzzle",
  /** @param {string} day */
  name: (day) => `Puzzle of ${day}`,
  calendar: "Calendar",
  /** @param {string} grade */
  hardestStep: (grade) => `Logic: ${grade}`,
  play: "Play",
  resume: "Continue",
  practise: "Practise",
  share: "Share",
  copied: "Copied. It gives nothing away.",
  /** @param {string} date */
  shared: (date) => `Minesweeper daily ${date}`,
  firstAttemptCounts:
    "It needs no guess. The clock starts at Play, and your first try is the day's result.",
  willBeLate: "A past day counts as late, and not for the streak.",
  /** @param {string} time */
  solved: (time) => `Solved in ${time}`,
  lost: "Hit a mine",
  lostTheDay: "That is the day's result. Undo goes on as practice.",
  practice: "Practice",
  underWay: "Under way",
  late: "Late",
  /** @param {number} days */
  streak: (days) => `Streak: ${counted(days, "day")}`,
  previousMonth: "Previous month",
  nextMonth: "Next month",
  /** @type {(helped: boolean, late: boolean) => string} */
  isTheResult: (helped, late) =>
    `That is the day's result${helped || late ? `, marked as ${[helped && "helped", late && "late"].filter(Boolean).join(" and ")}` : ""}.`,
  countsInCalendar: "This game is its day's result in the calendar.",
};
