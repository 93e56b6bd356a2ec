// Tells a step by the few ways in which its numbers can be met, on one page. It uses no DOM.

import { cellKey, markCells } from "../board/marks.js";
import { t } from "../words/words.js";

/** @import { Cell, Step, Ways } from "../types" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Page, Way } from "./pages.js" */

/** @type {(ledger: Ledger, step: Step, ways: Ways) => Page} */
export function waysPage(ledger, { clues, safeCells, mineCells, usesTotal }, ways) {
  const kind = safeCells.length > 0 ? "safe" : "mine";
  // What holds for one cell of a group holds for all.
  const proved = new Set([...safeCells, ...mineCells].map(cellKey));
  const isProved = (/** @type {Cell[]} */ group) => group.some((it) => proved.has(cellKey(it)));
  const found = ways.groups.filter(isProved).flat();
  const marks = [
    ...markCells(clues, "clue"),
    ...markCells(ways.groups.flat(), "shared"),
    ...markCells(found, kind),
  ];
  const how = ways.mines === null ? "many" : ways.count === 1 ? "only" : "few";
  const total = usesTotal && t("ways.minesLeft", { count: ledger.minesLeft });
  return {
    text: t(`ways.${how}.${kind}`, { count: ways.count }),
    notes: [total, usesTotal && ledger.explainMinesLeft()],
    marks,
    ways: ways.mines?.map((counts) =>
      wayOf(
        ways.groups.flatMap((cells, at) => (isProved(cells) ? [] : { cells, mines: counts[at] })),
      ),
    ),
  };
}

/** @type {(groups: { cells: Cell[], mines: number }[]) => Way} */
function wayOf(groups) {
  const full = groups.filter(({ cells, mines }) => mines === cells.length);
  const partial = groups.filter(({ cells, mines }) => mines > 0 && mines < cells.length);
  const [example] = partial;
  return {
    marks: [
      ...full.flatMap(({ cells }) => markCells(cells, "way-mine")),
      ...partial.flatMap(({ cells, mines }) =>
        markCells(cells, "part", `${mines}/${cells.length}`),
      ),
    ],
    note: example && t("ways.part", { count: example.mines, cells: example.cells.length }),
  };
}
