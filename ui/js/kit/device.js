// What the player has to play with. A device can gain a mouse at any time.

const used = { touch: false, mouse: false };
const handheld = matchMedia("(pointer: coarse), (max-width: 440px), (max-height: 440px)");
/** The stylesheets set a screen's parts side by side from the same width. */
const wide = matchMedia("(min-width: 900px)");

export const device = {
  get hasTouch() {
    return used.touch || navigator.maxTouchPoints > 0;
  },
  get hasMouse() {
    return used.mouse || !this.hasTouch || matchMedia("(pointer: fine)").matches;
  },
  /** A phone or a tablet, or a window as small as a phone. */
  get isHandheld() {
    return handheld.matches;
  },
  get isWide() {
    return wide.matches;
  },
};

export function watchDevice() {
  addEventListener("pointerdown", ({ pointerType }) => {
    used[pointerType === "mouse" ? "mouse" : "touch"] = true;
  });
}
