import { counted, hundredths } from "../format.js";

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
  again: "Play again",
  dealing: "Dealing…",
  pause: "Pause",
  paused: "Paused",
  resume: "Tap to resume",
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
  personalBest: "You won, a new best!",
  /** @type {(bbbv: number, speed: string, efficiency: number) => string} */
  measures: (bbbv, speed, efficiency) => `3BV ${bbbv} · ${speed} 3BV/s · efficiency ${efficiency}%`,
  won: "You won",
  lost: "You lost",
  /** @param {number} ms */
  seconds: (ms) => `${hundredths(ms)} s`,
};
