// The viewer's buttons and keys.

import { invoke } from "../api.js";
import { el, fill, icon, iconButton } from "../kit/dom.js";
import { decimal } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { Viewer } from "./viewer.js" */

const SPEEDS = [1, 2, 4, 8, 0.5];

export class Controls {
  showsTrail = false;
  showsOdds = false;
  #play;
  #switches;
  #viewer;

  /**
   * @param {Viewer} viewer
   * @param {Screens} [screens] Without them there is only playback, as for a game that nobody played.
   */
  constructor(viewer, screens) {
    const { id, playback } = (this.#viewer = viewer);
    const onclick = () => (playback.toggle(), viewer.followPlayback());
    this.#play = el("button", { class: "primary square", onclick });
    const speed = el("button", { class: "quiet square", title: t("viewer.speed") }, "1×");
    speed.onclick = () => {
      playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
      speed.textContent = `${decimal(playback.speed)}×`;
    };
    const analyse = async () => {
      viewer.goTo(playback.moves);
      const position = await invoke(
        "position_of",
        { id, moves: playback.moves },
        { signal: viewer.board.signal },
      );
      await screens?.openAnalysis(position);
    };
    this.transport = el(
      "div",
      { class: "transport" },
      speed,
      iconButton("previous", t("viewer.back"), () => this.#step(-1)),
      this.#play,
      iconButton("next", t("viewer.forward"), () => this.#step(1)),
      screens && iconButton("analyse", t("analyse.fromReplay"), analyse),
      screens &&
        iconButton("info", t("viewer.details"), () => screens.openDetails(id, { hasReplay: true })),
    );
    this.#switches = screens
      ? [
          this.#switchFor("showsTrail", t("viewer.trail")),
          this.#switchFor("showsOdds", t("coach.odds")),
        ]
      : [];
  }

  /**
   * @param {HTMLDialogElement} sheet
   * @param {HTMLInputElement} slider
   */
  attach(sheet, slider) {
    sheet.querySelector("h2")?.after(...this.#switches);
    // A clicked button does not take the focus, or Space would press it again instead of playing.
    sheet.addEventListener("mousedown", (event) => {
      if (!(event.target instanceof Element && event.target.closest("button"))) return;
      event.preventDefault();
      sheet.focus();
    });
    sheet.addEventListener("keydown", (event) => {
      // The board and the slider have their own use for the arrows.
      if (event.defaultPrevented || (event.target === slider && event.key !== " ")) return;
      if (event.key === "ArrowLeft") this.#step(-1);
      if (event.key === "ArrowRight") this.#step(1);
      if (event.key === " " && !event.repeat && !(event.target instanceof HTMLButtonElement))
        this.#play.click();
    });
  }

  update() {
    const state = this.#viewer.playback.playing ? "pause" : "play";
    if (this.#play.title === t(`viewer.${state}`)) return;
    fill(this.#play, icon(state));
    this.#play.setAttribute("aria-label", (this.#play.title = t(`viewer.${state}`)));
  }

  /** @param {number} moves */
  #step(moves) {
    this.#viewer.goTo(this.#viewer.playback.moves + moves);
  }

  /**
   * @param {"showsTrail" | "showsOdds"} option
   * @param {string} label
   */
  #switchFor(option, label) {
    const onclick = () => {
      button.setAttribute("aria-pressed", `${(this[option] = !this[option])}`);
      this.#viewer.redraw();
    };
    const button = el("button", { class: "quiet switch", "aria-pressed": false, onclick }, label);
    return button;
  }
}
