// Menu → Analyse: the ways to come by a position.

import { invoke } from "../api.js";
import { entryButton } from "../kit/controls.js";
import { el, icon } from "../kit/dom.js";
import { isUnderWay } from "../kit/leave-game.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { openSheet } from "../kit/sheet.js";
import { t } from "../words/words.js";
import { BLANK } from "./edits.js";
import { askForFrame } from "./frame-form.js";

/**
 * @param {import("../screens").Screens} screens
 * @param {import("./worksheet.js").Worksheet} worksheet
 */
export function openAnalyseMenu(screens, worksheet) {
  const { status } = screens.game.view;
  const takeGame = async () => screens.openAnalysis(await invoke("position_of", {}));
  const paintNew = () => askForFrame(BLANK, screens.openAnalysis);
  const choosePicture = () => {
    ignoreSecondPress();
    return invoke("choose_files", { picture: true });
  };
  return openSheet(
    () => t("menu.analyse"),
    (_, redraw) => {
      const hasWork = !!worksheet.position;
      // The first position brings the entry that leads back to it.
      if (!hasWork) worksheet.onFirstPosition = redraw;
      return [
        el("p", {}, t("analyse.purpose")),
        el(
          "button",
          { class: "primary", onclick: choosePicture },
          icon("picture"),
          t("picture.choose"),
        ),
        el(
          "p",
          { class: "muted" },
          matchMedia("(pointer: fine)").matches ? t("picture.orPaste") : t("picture.staysHere"),
        ),
        hasWork && entryButton("analyse", t("analyse.resume"), () => screens.openAnalysis()),
        entryButton("paste", t("analyse.paste"), () => screens.openPaste()),
        entryButton("paint", t("analyse.paint"), paintNew),
        entryButton("open", t("analyse.openFile"), () => invoke("choose_files", { folder: false })),
        status !== "ready" && entryButton("level", t("analyse.takeGame"), takeGame),
        isUnderWay(screens.game) && el("p", { class: "muted" }, t("analyse.takingCosts")),
      ];
    },
  );
}
