export const menu = {
  settings: "Settings",
  myGames: "My games",
  learn: "Learn",
  analyse: "Analyse",
  help: "Help",
  cellSize: "Cell size in pixels",
  fit: "Fit",
  holdMs: "A long press takes",
  /** @param {number} ms */
  delay: (ms) => `${ms / 1000} s`,
  groups: {
    display: "Board and clock",
    controls: "Controls",
    sound: "Sound",
    soundAndVibration: "Sound and vibration",
  },
  /** Each has a name, and may have a note. */
  switches: {
    dimFinished: ["Dim finished numbers"],
    hideClock: ["Hide the clock", "Your time shows at the end"],
    counter: ["Counter", "Clicks and speed as you play, and 3BV afterwards"],
    tapFlags: [
      "Numbers place flags",
      "If only mines are left around a number, pressing it flags them",
    ],
    clickChords: [
      "Chord with a left click",
      "A click on a number that has all its flags opens the rest",
    ],
    questionMarks: ["Question marks"],
    holdReveals: ["A long press reveals in Flag mode"],
    sound: ["Play sounds"],
    vibration: ["Vibrate", "At a long press, and when a game ends"],
  },
  endsRanked: "Ranked rules hold only while this is off",
  look: "Look",
  looks: { soft: "Soft", classic: "Classic" },
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark", black: "Black" },
  language: "Language",
  languages: { system: "System", en: "English", zh: "简体中文" },
};
