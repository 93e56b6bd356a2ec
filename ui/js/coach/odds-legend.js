// Says what the figures and tints of the odds mean.

import { RISK_BANDS } from "../board/marks.js";
import { el } from "../kit/dom.js";
import { percent } from "../words/format.js";
import { t } from "../words/words.js";

/** @param {number} [elsewhere] The risk of the cells that show none. */
export function oddsLegend(elsewhere) {
  const swatches = RISK_BANDS.map((least, band) => {
    const most = (RISK_BANDS[band + 1] ?? least + 1) - 1;
    return el("span", { "data-risk": band }, least === most ? `${least}` : `${least}–${most}`);
  });
  const rest =
    elsewhere !== undefined && el("b", {}, t("coach.elsewhere", { risk: percent(elsewhere) }));
  return el("div", { class: "legend" }, t("coach.legend"), ...swatches, rest);
}
