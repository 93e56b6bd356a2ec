// The sounds of the game. Each is a few synthesised notes.

/** @typedef {[hertz: number, startsAt: number, lasts: number, endHertz?: number]} Note Times are in seconds. */
/** @typedef {keyof typeof SOUNDS} Sound */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  open: [[520, 0, 0.05]],
  flood: [[392, 0, 0.16, 784]],
  flag: [[880, 0, 0.07, 1175]],
  unflag: [[880, 0, 0.07, 660]],
  won: [
    [523, 0, 0.16],
    [659, 0.1, 0.16],
    [784, 0.2, 0.16],
    [1047, 0.3, 0.45],
  ],
  lost: [
    [220, 0, 0.5, 55],
    [147, 0, 0.4, 49],
  ],
};
const VOLUME = 0.18;
/** A running audio context keeps the device awake, so it rests after this much silence. */
const REST_AFTER_MS = 5000;

const context = new AudioContext();
let restTimer = 0;
context.suspend();

/** @param {Sound} sound */
export function playSound(sound) {
  wake();
  /** @type {Note[]} */
  const notes = SOUNDS[sound];
  for (const [hertz, startsAt, lasts, endHertz = hertz] of notes) {
    const [start, end] = [startsAt, startsAt + lasts].map((time) => context.currentTime + time);
    const [tone, gain] = [new OscillatorNode(context, { type: "triangle" }), new GainNode(context)];
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
    gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(gain).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** Safari lets sound begin only within a tap or a key press, which a move's answer comes after. */
export function wake() {
  // A device with no sound output refuses, and the game is then silent.
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context.suspend(), REST_AFTER_MS);
}
