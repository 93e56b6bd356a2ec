// Shows what came of files that were opened, dropped or passed at launch.

import { files, record } from "../api.js";
import { proofPages, verdictPage } from "../coach/pages.js";
import { pictureOf } from "../coach/practice.js";
import { Talk } from "../coach/talk.js";
import { el } from "../dom.js";
import { levelName } from "../games/names.js";
import { facts } from "../screens/controls.js";
import { closeAllSheets, openSheet } from "../screens/sheet.js";
import { openStage } from "../screens/stage.js";
import { openViewer } from "../viewer/viewer.js";
import { words } from "../words/files.js";
import { words as gamesWords } from "../words/games.js";
import { describeNotice } from "../words/problems.js";
import { words as viewerWords } from "../words/viewer.js";

/** @import { GameScreen } from "../game/screen.js" */
/** @import { Opened, Study } from "../types" */

/** A folder of something else entirely could list thousands. */
const MOST_LISTED = 500;

/**
 * @param {GameScreen} screen
 * @param {Opened} opened
 * @returns {Promise<HTMLDialogElement>}
 */
export async function showOpened(screen, opened) {
  switch (opened.kind) {
    case "replay":
      return openViewer(screen, await record.result(opened.id));
    case "position":
      return openAnalysis(opened.study);
    case "board": {
      const onclick = () => screen.replace(() => files.playCode(opened.code)).then(closeAllSheets);
      return openSheet(
        () => levelName(opened),
        () => [
          el("p", {}, words().boardNote),
          el("button", { class: "primary", onclick }, words().playBoard),
        ],
      );
    }
    case "report": {
      const { merged, unread } = opened;
      const any = merged.added + merged.known > 0 || unread.length === 0;
      return openSheet(
        () => (any ? words().imported : words().notOpened),
        () => [
          any && el("p", {}, gamesWords().imported(merged.added, merged.known)),
          any && unread.length > 0 && el("h3", {}, words().unread(unread.length)),
          el(
            "div",
            { tabindex: 0 },
            facts(
              unread.slice(0, MOST_LISTED).map(({ file, cause }) => [file, describeNotice(cause)]),
            ),
          ),
        ],
      );
    }
  }
}

/** @param {Study} study */
function openAnalysis(study) {
  const talk = new Talk();
  const { sheet, board } = openStage(viewerWords().analysis, pictureOf(study), [talk.element]);
  board.showOdds(study.odds);
  talk.leaf(board, [verdictPage(study.advice), ...proofPages(pictureOf(study), study.advice)]);
  return sheet;
}
