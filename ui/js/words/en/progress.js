import { counted } from "../format.js";

/** @import { Change, LostTime } from "../../types" */

export const progress = {
  names: {
    title: "My names in imported games",
    question: "Which names are yours?",
    effect:
      "Their games count for your best times, progress and mistakes, but not for your win rate.",
    nameless: "No name",
    search: "Search the names",
    /** @param {number} games */
    games: (games) => counted(games, "game"),
    noneClaimed:
      "Your imported games are under History. To count them here, say which names are yours.",
  },
  measure: "Progress in",
  measures: { time: "Time (s)", speed: "Speed (3BV/s)", efficiency: "Efficiency (%)" },
  range: "Over",
  ranges: { week: "Last 7 days", month: "Last 30 days", year: "Last year", all: "All time" },
  noWins: "There is no win in this range.",
  /** @type {(wins: number, window: number) => string} */
  plotKey: (wins, window) =>
    `${counted(wins, "win")}, a dot each.${wins > 1 ? ` The line is the average of the last ${Math.min(wins, window)}.` : ""}`,
  sampled: "They are a sample of the range; a shorter one shows every win.",
  asTable: "Averages as a table",
  wins: "Wins",
  insights: "What your games say",
  studying: "Looking through your games…",
  tooFew: "Nothing yet. It takes 5 wins or 10 losses here to tell anything.",
  examples: "Examples",
  practise: "Practise in Learn",
  /** @param {number} number */
  game: (number) => `Loss ${number}`,
  /** @type {Record<Change, string>} */
  speed: {
    fallen: "You are getting faster.",
    risen: "You have slowed down.",
    unclear: "Your times show no clear change.",
  },
  /** @type {(games: number, recent: string, earlier: string) => string} */
  halves: (games, recent, earlier) =>
    `Your last ${games} wins took ${recent} on average, and the ${games} before them ${earlier}.`,
  /** @type {Record<LostTime, string>} */
  costliest: {
    searching: "Searching for easy moves costs you most:",
    thinking: "Thinking out hard moves costs you most:",
    guessing: "Choosing a guess costs you most:",
    wasted: "Wasted clicks cost you most:",
  },
  /** @type {(time: string, share: string, wins: number) => string} */
  cost: (time, share, wins) => `${time} a game, or ${share} of the time in your last ${wins} wins.`,
  /** @type {(isSlowest: boolean, pattern: string, time: string, stalls: number) => string} */
  slowPattern: (isSlowest, pattern, time, stalls) =>
    `Your ${isSlowest ? "slowest" : "next slowest"} pattern, ${pattern}, held you up ${stalls} times, for ${time} on average.`,
  /** @type {(avoidable: number, losses: number) => string} */
  avoidable: (avoidable, losses) =>
    `${avoidable} of your last ${losses} losses could have been avoided.`,
  /** @param {number} games */
  earlyLosses: (games) =>
    `Not counted: ${counted(games, "game")} lost while looking for a first opening.`,
  /** @type {Record<Change, (earlier: string, recent: string) => string>} */
  trends: {
    fallen: (earlier, recent) => `That is getting better, from ${earlier} to ${recent}.`,
    risen: (earlier, recent) => `That is getting worse, from ${earlier} to ${recent}.`,
    unclear: () => "That is much the same in the newer games as in the older.",
  },
};
