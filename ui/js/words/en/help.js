/** @import { Settings } from "../../types" */

export const help = {
  title: "Help",
  rules: {
    goal: "Open every cell that hides no mine. Open a mine, and you lose.",
    numbers: "A number counts the mines in the eight cells around it.",
    flags:
      "Flag the mines you have found. When a number has all its flags, you can open the rest around it at once: that is a chord.",
    tapFlags: "A number whose covered cells must all be mines flags them when you press it.",
    questionMarks:
      "A cell that you mark again goes from a flag to a question mark, and then to neither.",
    noGuess:
      "No guessing is on, so there is always a safe move to find. The light bulb explains it.",
  },
  /** @param {Settings} settings */
  touch: ({ holdReveals }) => ({
    title: "Touch",
    rows: {
      tap: ["Tap", "Reveal or flag, as the footer shows"],
      number: ["Tap a number", "Chord"],
      hold: ["Long press", holdReveals ? "Flag, or reveal in Flag mode" : "Flag"],
      drag: ["Drag, pinch", "Move and zoom the board"],
      clock: ["Tap the clock", "Pause"],
    },
  }),
  /** @param {Settings} settings */
  mouse: ({ clickChords }) => ({
    title: "Mouse",
    rows: {
      left: ["Left", "Reveal or flag, as the footer shows"],
      right: ["Right", "Flag"],
      chord: [`${clickChords ? "Left" : "Shift + left"}, both or middle on a number`, "Chord"],
      again: ["Middle, after the end", "New board"],
      wheel: ["Ctrl + wheel", "Zoom"],
    },
  }),
  /** @param {string[]} levels The names of the levels that the number keys choose. */
  keys: (levels) => ({
    title: "Keys, at the cursor or under the mouse",
    rows: {
      move: ["Arrows, Home, End, Page keys", "Move the cursor"],
      play: ["Space, Enter", "Reveal or flag, as the footer shows, or chord"],
      reveal: ["D", "Reveal or chord"],
      flag: ["F", "Flag"],
      mode: ["M", "Switch mode"],
      hint: ["H", "Hint, or its next page"],
      pause: ["P", "Pause"],
      restart: ["R, F2", "Restart"],
      again: ["Space, after the end", "New board"],
      levels: [`1 to ${levels.length}`, levels.join(", ")],
      number: ["N, Shift + N", "Next or previous unfinished number"],
      read: ["A, L, T", "Screen reader: neighbours, mines left, time"],
      zoom: ["+, −, 0", "Zoom in, zoom out, fit"],
      paste: ["Ctrl + V", "Paste a board or a position"],
      escape: ["Esc", "Menu, or back"],
      help: ["?, F1", "Help"],
    },
  }),
  analyseKeys: {
    title: "Keys in Analyse",
    rows: {
      play: ["Space, Enter", "Ask about the cell, or paint it"],
      paint: ["0 to 8, F, Delete", "Paint a number, a flag or a covered cell"],
      suppose: ["M", "Suppose a mine"],
      undo: ["Ctrl + Z, Y, C", "Undo, redo, copy"],
    },
  },
};
