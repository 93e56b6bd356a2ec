/**
 * @typedef {object} Gestures
 * @property {string} press The verb for opening a cell, capitalised.
 * @property {string} flagOutlined
 * @property {string} howToFlag
 */

export const lesson = {
  /** @type {Record<"touch" | "mouse", Gestures>} */
  gestures: {
    touch: {
      press: "Tap",
      flagOutlined: "Hold your finger on the outlined cell to flag it.",
      howToFlag: "Hold your finger on it, or choose Flag below and tap it.",
    },
    mouse: {
      press: "Click",
      flagOutlined: "Right-click the outlined cell to flag it.",
      howToFlag: "Right-click it.",
    },
  },
  /** @satisfies {Record<string, (gestures: Gestures) => string>} */
  steps: {
    open: ({ press }) =>
      `Some cells hide mines. Open a mine and you lose; open all the others and you win. ${press} the outlined cell.`,
    flag: ({ flagOutlined }) =>
      `A number counts the mines in the eight cells around it. A blank has none around it, so its neighbours open too. The circled 1 touches only one covered cell, so that is a mine. ${flagOutlined}`,
    flagAlone: ({ howToFlag }) =>
      `Your turn. Another 1 touches only one covered cell. Find that mine and flag it. ${howToFlag}`,
    safe: ({ press }) =>
      `The circled 1 touches a flag, so it has its mine, and its other cell is safe. ${press} the outlined cell.`,
    safeAlone: () => "Your turn. Find another number that has its mine, and open a cell beside it.",
    chord: ({ press }) =>
      `A shortcut: a number that has all its flags can open its other cells at once. ${press} the circled 1.`,
    chordAlone: () => "Your turn. Use the shortcut on another number that has all its flags.",
  },
  notTheCell: "That is not the outlined cell.",
  notTheNumber: "That is not the circled number.",
  notANumber: "The shortcut works on a number.",
  opensNothing: "That number has nothing to open: it lacks a flag, or has no covered cell left.",
  flaggedAlready: "That mine has its flag already.",
  openAlready: "That cell is open already.",
  wouldOpen: "That would open the cell, and opening a mine loses the game.",
  wouldFlag: "That would flag the cell.",
  chooseReveal: "To open a cell, Reveal must be chosen below.",
  twoIdeas: "Right. Those two ideas clear most boards: find a mine, then open what it makes safe.",
  ready: "Right. Now for a small board of your own.",
  realBoard: "Open every safe cell to win. You never need to guess.",
  end: "You won! That is all you need for a real game. If you are ever stuck there, the light bulb explains the next move.",
  playEasy: "Play Easy",
  backToGame: "Back to my game",
};
