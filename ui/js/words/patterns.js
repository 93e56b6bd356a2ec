// The names of patterns, wherever one is shown.

import { t } from "./words.js";

/** @import { Stage } from "../types" */

/** @param {{ stage: Stage, reducesTo?: Stage | null }} pattern */
export const patternName = ({ stage, reducesTo }) =>
  reducesTo
    ? t("sums.reduction", { pattern: t(`sums.stages.${reducesTo}`) })
    : t(`sums.stages.${stage}`);
