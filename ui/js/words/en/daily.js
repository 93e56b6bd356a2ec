import { counted } from "../format.js";

export const daily = {
  title: "Daily puzzle",
  today: "Today's puzzle",
  /** @param {string} day */
  name: (day) => `Puzzle of ${day}`,
  play: "Play",
  resume: "Continue",
  practise: "Play for practice",
  share: "Share",
  copied: "Copied. It gives nothing away.",
  /** @param {string} date */
  shared: (date) => `Minesweeper daily puzzle ${date}`,
  firstAttemptCounts: "It needs no guess. Your first try counts.",
  willBeLate: "A past day counts as late.",
  /** @param {string} time */
  solved: (time) => `Solved in ${time}`,
  lost: "Hit a mine",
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
