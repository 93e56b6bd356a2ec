// The sentences that tell a sum, put together from the fragments in the catalogue.

import { addition } from "../words/format.js";
import { language, t } from "../words/words.js";

/**
 * The numbers of one shape, in reading order.
 * @typedef {object} Group
 * @property {"circled" | "boxed"} shape
 * @property {number[]} numbers As the board shows them.
 * @property {number[]} needs The mines that each still needs.
 * @property {number} sum Of the needs.
 * @property {boolean} isReduced Whether any has a known mine already.
 */
/** @typedef {{ mines: number, safe: number }} Outcome How many cells a sum settles each way. */

/** @param {Group} group */
const nameOf = ({ shape, numbers }) =>
  numbers.length === 1
    ? t(`sums.groups.${shape}.single`, { number: numbers[0] })
    : t(`sums.groups.${shape}.several`);
/** @param {Group} group As the subject of a sentence, whose verb agrees with it. */
const boxedSubject = (group) => ({ boxed: nameOf(group), count: group.numbers.length });
/** @param {string} sentence */
const capitalised = (sentence) => sentence[0].toLocaleUpperCase(language.tag) + sentence.slice(1);
/** @param {number} count */
const tickedAreSafe = (count) => t("sums.ticked", { count });
/** @type {(condition: number, ...sentences: string[]) => string[]} */
const ifAny = (condition, ...sentences) => (condition > 0 ? sentences : []);

/** @param {Group} group */
export function needs(group) {
  const kind = group.isReduced ? "more" : "all";
  const mines = t(`sums.needs.${kind}Mines`, { count: group.sum, needs: addition(group.needs) });
  const count = group.numbers.length;
  return capitalised(t(`sums.needs.${kind}`, { count, group: nameOf(group), mines }));
}

/** @type {(circled: Group, boxed: Group, outcome: Outcome) => string[]} */
export function compare(circled, boxed, { mines, safe }) {
  const enough = t("sums.compare.enough", { ...boxedSubject(boxed), ticked: tickedAreSafe(safe) });
  if (mines === 0) {
    const onlyYellow = t("sums.compare.onlyYellow", {
      circled: nameOf(circled),
      count: circled.numbers.length,
      mines: t("sums.mines", { count: circled.sum }),
    });
    return [capitalised(onlyYellow), enough];
  }
  const others = t("sums.compare.others", { count: mines, circled: nameOf(circled) });
  return [
    capitalised(t("sums.compare.atMost", { ...boxedSubject(boxed), most: boxed.sum, others })),
    ...ifAny(safe, t("sums.compare.leaves", { count: boxed.sum }), enough),
  ];
}

/** @type {(circled: number, boxed: number, outcome: Outcome) => string[]} */
export const balance = (circled, boxed, { mines, safe }) => [
  mines === 0
    ? t("sums.balance.even", { need: boxed })
    : t("sums.balance.mines", { count: mines, more: circled - boxed }),
  ...ifAny(safe, t("sums.balance.safe", { count: safe })),
];

/** @type {(left: number, total: number) => string} */
export function minesLeft(left, total) {
  if (left === total) return t("sums.minesLeft.all", { count: total });
  return t("sums.minesLeft.some", {
    count: total,
    marked: t("sums.minesLeft.marked", { count: total - left }),
    left: t("sums.minesLeft.left", { count: left }),
  });
}

/** @type {(left: number, needed: number, outcome: Outcome) => string[]} */
export function useAll(left, needed, { mines, safe }) {
  const ticked = tickedAreSafe(safe);
  if (left === 0) return [t("sums.useAll.noneLeft", { count: safe })];
  if (mines === 0) return [t("sums.useAll.yellow", { count: left, ticked })];
  const twice = t("sums.twice", { count: needed - left });
  return [
    t("sums.useAll.red", { count: mines, needed, left, twice }),
    ...ifAny(safe, t("sums.useAll.rest", { ticked })),
  ];
}

/** @type {(left: number, needed: number, boxed: Group, outcome: Outcome) => string[]} */
export function useAllWithLimit(left, needed, boxed, { mines, safe }) {
  const twice = t("sums.twice", { count: needed - left });
  const outcome =
    mines === 0
      ? t("sums.useAllWithLimit.noMore")
      : t("sums.useAllWithLimit.red", { count: mines });
  const limit = t("sums.useAllWithLimit.limit", {
    ...boxedSubject(boxed),
    most: boxed.sum,
    outcome,
  });
  const difference = `${needed} − ${needed - left} = ${left}`;
  return [
    t("sums.useAllWithLimit.need", { count: left, needed, twice }),
    capitalised(limit),
    ...ifAny(safe, t("sums.useAllWithLimit.rest", { difference, ticked: tickedAreSafe(safe) })),
  ];
}

/** @type {(rooms: number[], boxed: Group) => string} */
export function spareCells(rooms, boxed) {
  const sums = { rooms: addition(rooms), needs: addition(boxed.needs) };
  return capitalised(t("sums.spareCells", { ...boxedSubject(boxed), ...sums }));
}

/** @type {(left: number, room: number, need: number, outcome: Outcome) => string[]} */
export function useAllSafe(left, room, need, { mines, safe }) {
  const seen = room - need;
  return [
    t("sums.useAllSafe.seen", { count: seen, difference: `${room} − ${need} = ${seen}` }),
    ...ifAny(
      safe,
      t("sums.useAllSafe.twice", { count: seen - left, left }),
      t("sums.useAllSafe.safe", { count: safe }),
    ),
    ...ifAny(mines, t("sums.useAllSafe.mines", { count: mines })),
  ];
}
