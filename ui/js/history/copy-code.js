// Shows a board's code, or its link where there is a site, and copies it.

import { linkTo } from "../api.js";
import { showAndCopy } from "../kit/copy-sheet.js";
import { t } from "../words/words.js";

/** @param {string} code */
export function showCode(code) {
  const link = linkTo(code);
  showAndCopy(t("files.code"), link ?? code, link ? t("files.linkCopied") : t("files.copied"));
}
