// Positions to solve: the player's own mistakes, or an endless supply for one technique.

import { invoke } from "../api.js";
import { markCells } from "../board/marks.js";
import { proofPages } from "../coach/pages.js";
import { CoachPanel, panelButton } from "../coach/panel.js";
import { openStage, pictureOf } from "../coach/stage.js";
import { words } from "../words/words.js";

/** @import { MoveHandler } from "../input/pointer.js" */
/** @import { Technique } from "../types" */

/**
 * @param {Technique} [technique] Without one, the player's mistakes.
 * @returns {Promise<boolean>} Whether there was anything to practise.
 */
export async function openPractice(technique) {
  const first = await invoke("practice", { technique, skip: 0 });
  if (!first) return false;
  const panel = new CoachPanel();
  let study = first;
  /** How many mistakes were left unsolved, to come back another time. */
  let skipped = 0;
  /** @type {"untried" | "missed" | "solved"} A mistake leaves the list only if solved at the first try. */
  let attempt = "untried";

  const next = async () => {
    if (attempt !== "solved") skipped++;
    let following = await invoke("practice", { technique, skip: skipped });
    if (!following) {
      // The end of the list is reached, so the skipped positions come round again.
      skipped = 0;
      following = await invoke("practice", { technique, skip: 0 });
    }
    if (!following) return panel.showPage(board, { text: words.learn.noMistakes });
    [study, attempt] = [following, "untried"];
    showTask();
  };
  const explain = () => {
    if (attempt === "untried") attempt = "missed";
    panel.showPages(board, proofPages(pictureOf(study), study.advice), {
      finish: panelButton(words.learn.next, next, "primary"),
    });
  };
  const buttons = () => [
    panelButton(words.learn.explain, explain),
    panelButton(words.learn.skip, next),
  ];
  const showTask = () => {
    board.show(pictureOf(study));
    const flags = study.rows.join("").split("F").length - 1;
    panel.showPage(board, { text: words.learn.task(study.mines - flags) }, ...buttons());
  };

  /** @type {MoveHandler} */
  const answer = async (cell, intent) => {
    const risk = study.odds?.[cell[0]][cell[1]] ?? null;
    if (risk === null || !["tap", "click", "reveal", "open"].includes(intent)) return;
    if (risk > 0) {
      if (attempt === "untried") attempt = "missed";
      return panel.showPage(
        board,
        { text: words.learn.wrong(risk), marks: markCells([cell], "played") },
        ...buttons(),
      );
    }
    if (attempt === "untried") attempt = "solved";
    if (attempt === "solved" && study.mistake) await invoke("solve_mistake", study.mistake);
    const onward = [
      panelButton(words.learn.explain, explain),
      panelButton(words.learn.next, next, "primary"),
    ];
    panel.showPage(board, { text: words.learn.right, marks: markCells([cell], "safe") }, ...onward);
  };

  const title = technique ? words.learn.techniques[technique] : words.learn.mistakes;
  const { board } = openStage(title, pictureOf(study), [panel.element], answer);
  showTask();
  return true;
}
