// Positions to solve: the player's own mistakes, or an endless supply for one technique.

import { coach } from "../api.js";
import { marked } from "../board/marks.js";
import { openStage } from "../screens/stage.js";
import { words } from "../words/learn.js";
import { proofPages } from "./pages.js";
import { Talk, talkButton } from "./talk.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { Act } from "../input/pointer.js" */
/** @import { Study, Technique } from "../types" */

/** @type {(study: Study) => Picture} */
export const pictureOf = (study) => ({ ...study, status: "playing" });

/**
 * @param {Technique} [technique] Without one, the player's mistakes.
 * @returns {Promise<boolean>} Whether there was anything to practise.
 */
export async function openPractice(technique) {
  const first = await coach.practice(technique, 0);
  if (!first) return false;
  const talk = new Talk();
  let study = first;
  /** How many mistakes were left unsolved, to come back another time. */
  let skipped = 0;
  /** @type {"untried" | "missed" | "solved"} A mistake is done with only if it is solved unaided. */
  let attempt = "untried";

  const next = async () => {
    if (attempt !== "solved") skipped++;
    const following =
      (await coach.practice(technique, skipped)) ??
      (await coach.practice(technique, (skipped = 0)));
    if (!following) return talk.say(board, { text: words().noMistakes });
    [study, attempt] = [following, "untried"];
    pose();
  };
  const explain = () => {
    if (attempt === "untried") attempt = "missed";
    talk.leaf(board, proofPages(pictureOf(study), study.advice), {
      finish: talkButton(words().next, next, "primary"),
    });
  };
  const buttons = () => [talkButton(words().explain, explain), talkButton(words().skip, next)];
  const pose = () => {
    board.show(pictureOf(study));
    const flags = study.rows.join("").split("F").length - 1;
    talk.say(board, { text: words().task(study.mines - flags) }, ...buttons());
  };

  /** @type {Act} */
  const answer = async (cell, intent) => {
    const risk = study.odds?.[cell[0]][cell[1]] ?? null;
    if (risk === null || intent === "flag" || intent === "hold" || intent === "chord") return;
    if (risk > 0) {
      if (attempt === "untried") attempt = "missed";
      return talk.say(
        board,
        { text: words().wrong(risk), marks: marked([cell], "played") },
        ...buttons(),
      );
    }
    if (attempt === "untried") attempt = "solved";
    if (attempt === "solved" && study.mistake) await coach.solveMistake(study.mistake);
    const onward = [
      talkButton(words().explain, explain),
      talkButton(words().next, next, "primary"),
    ];
    talk.say(board, { text: words().right, marks: marked([cell], "safe") }, ...onward);
  };

  const title = technique ? words().techniques[technique] : words().mistakes;
  const { board } = openStage(title, pictureOf(study), [talk.element], answer);
  pose();
  return true;
}
