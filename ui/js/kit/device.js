// What the player has to play with. A device can gain a mouse or a keyboard at any time.

const used = { touch: false, mouse: false, keys: false };

export const device = {
  get hasTouch() {
    return used.touch || navigator.maxTouchPoints > 0;
  },
  get hasMouse() {
    return used.mouse || !this.hasTouch || matchMedia("(pointer: fine)").matches;
  },
  /** No browser tells of a keyboard, but a computer with a mouse has one. */
  get hasKeys() {
    return used.keys || this.hasMouse;
  },
};

export function watchDevice() {
  addEventListener("pointerdown", ({ pointerType }) => {
    used[pointerType === "mouse" ? "mouse" : "touch"] = true;
  });
  // A phone's own keyboard types only into fields.
  addEventListener("keydown", ({ target }) => {
    used.keys ||= !(target instanceof Element && target.matches("input, textarea"));
  });
}
