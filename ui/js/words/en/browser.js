export const browser = {
  elsewhere: {
    title: "Already open in another tab",
    sentence: "Your game is open in another tab or window of this browser.",
    action: "Play here",
  },
  otherTabAsleep: "The other tab does not answer. Close it, and the game will open here.",
  failed: {
    title: "The game cannot run",
    sentence:
      "Your stored games are safe. If reloading does not help, check your connection or use a newer browser, with WebAssembly allowed.",
    action: "Reload",
  },
  notStored: "This browser is not storing your games. They will be gone when you leave this page.",
  mayEvict:
    "Your games are kept in this browser, which may delete them to free space or after a long break. An export keeps them safe.",
};
