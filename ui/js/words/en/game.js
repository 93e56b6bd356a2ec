import { counted, hundredths, percent } from "../format.js";

/** @import { Judged, LossCause } from "../../types" */

export const game = {
  title: "Minesweeper",
  menu: "Menu",
  time: "Time in seconds",
  minesLeft: "Mines left",
  restart: "Restart",
  progress: "Safe cells opened",
  reveal: "Reveal",
  flag: "Flag",
  level: "Level",
  again: "New board",
  ranked: "Ranked",
  dealing: "Dealing…",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  goBack: "Back to the game you left",
  newGame: "New game",
  unchanged: "Nothing changed",
  /** @type {(cells: number, content: string) => string} */
  opened: (cells, content) => `Opened ${counted(cells, "cell")}. ${content}`,
  /** @param {number} mines */
  left: (mines) => `${counted(mines, "mine")} left`,
  review: "Review",
  hint: "Hint",
  welcome: "New here? Take a two-minute lesson",
  /** @param {number} ms */
  won: (ms) => `You won in ${hundredths(ms)}\u00a0s`,
  firstBest: "That is your time to beat.",
  /** @param {number} ms */
  newBest: (ms) => (ms > 0 ? `A new best, by ${hundredths(ms)}\u00a0s!` : "A new best, by a hair!"),
  equalsBest: "That equals your best.",
  /** @param {number} ms */
  behindBest: (ms) => `${hundredths(ms)}\u00a0s slower than your best.`,
  helped: "With a hint, it sets no best time.",
  knownBoard: "A known board is practice, and sets no best time.",
  /** @param {number} wins */
  streak: (wins) => `${wins}\u00a0wins\u00a0in\u00a0a\u00a0row.`,
  /** @param {string} level */
  tryLevel: (level) => `Try ${level}`,
  practise: "Learn the patterns",
  watch: "Watch replay",
  lost: "That was a mine",
  /** @type {Record<LossCause, (move: Judged) => string>} */
  losses: {
    "bad-luck": ({ risk }) => `Just bad luck: you had to guess, at ${percent(risk ?? 0)} risk.`,
    "poor-guess": ({ risk, bestRisk }) =>
      `You had to guess. Its risk was ${percent(risk ?? 0)}, another cell's ${percent(bestRisk ?? 0)}.`,
    "needless-guess": () => "No guess was needed. Review shows a safe cell.",
    "provable-mine": () => "The numbers gave it away. Review shows how.",
    "wrong-flag": () => "The crossed-out flag was on a safe cell.",
    unknown: () => "It is too tangled to tell whether this was luck.",
  },
  /** @param {Judged} move */
  lostEarly: ({ risk }) => `You were still looking for an opening, at ${percent(risk ?? 0)} risk.`,
  lostStrictly: "A needless guess loses under Strict rules.",
  /** @param {number} guesses */
  forgiven: (guesses) =>
    guesses === 0
      ? "No guess needed forgiving."
      : `Forgiven: ${guesses} ${guesses === 1 ? "guess" : "guesses"} on a mine.`,
  back: "Go back",
  undo: "Undo last move",
  counter: {
    time: "Time",
    clicks: "Clicks",
    clickRate: "Clicks/s",
    cellRate: "Cells/s",
    efficiency: "Efficiency",
    estimate: "Est. time",
  },
  /** @param {number} ms */
  seconds: (ms) => `${hundredths(ms)} s`,
};
