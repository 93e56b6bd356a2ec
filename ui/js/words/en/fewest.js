import { counted } from "../format.js";

export const fewest = {
  title: "Fewest clicks",
  find: "Find the fewest clicks",
  searching: "Looking for the fewest clicks…",
  /** @param {number} clicks */
  exact: (clicks) => `This board can be cleared in ${counted(clicks, "click")}, and no fewer.`,
  /** @param {number} clicks */
  inexact: (clicks) =>
    `The best way found takes ${counted(clicks, "click")}. This is not exact: the board is too large to rule out fewer.`,
  /** @param {number} clicks */
  yours: (clicks) => `This game took ${clicks}.`,
  watch: "Watch that solution",
  /** @type {(click: number, clicks: number) => string} */
  click: (click, clicks) => `Click ${click} of ${clicks}`,
  knowsMines: "This solution knows where every mine is.",
};
