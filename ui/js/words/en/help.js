export const help = {
  title: "Help",
  rules: {
    goal: "Open every cell that hides no mine. Open a mine, and you lose.",
    numbers: "A number counts the mines in the eight cells around it.",
    flags:
      "Flag the mines you have found. When a number has all its flags, tap it to open the rest around it: that is a chord.",
  },
  controls: {
    touch: {
      title: "Touch",
      rows: {
        tap: ["Tap", "Reveal or flag, as the footer shows"],
        hold: ["Long press", "Flag"],
        drag: ["Drag, pinch", "Move and zoom the board"],
        clock: ["Tap the clock", "Pause"],
      },
    },
    mouse: {
      title: "Mouse",
      rows: {
        left: ["Left", "Reveal or flag, as the footer shows"],
        right: ["Right", "Flag"],
        both: ["Both, or middle", "Chord"],
        wheel: ["Ctrl + wheel", "Zoom"],
      },
    },
    keys: {
      title: "Keys, at the cursor or under the mouse",
      rows: {
        move: ["Arrows, Home, End, Page keys", "Move the cursor"],
        play: ["Space, Enter", "Reveal or flag, as the footer shows"],
        reveal: ["D", "Reveal or chord"],
        flag: ["F", "Flag"],
        mode: ["M", "Switch mode"],
        hint: ["H", "Hint, and more of it"],
        pause: ["P", "Pause"],
        restart: ["R, F2", "Restart"],
        number: ["N, Shift + N", "Next or previous unfinished number"],
        read: ["A, L, T", "Screen reader: neighbours, mines left, time"],
        zoom: ["+, −, 0", "Zoom in, out, back to the start"],
        escape: ["Esc", "Menu, or back"],
        help: ["?, F1", "Help"],
      },
    },
  },
};
