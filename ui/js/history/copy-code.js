// Copies a board's code, or its link where there is a site.

import { linkTo } from "../api.js";
import { copyText } from "../kit/copy.js";
import { t } from "../words/words.js";

/** @param {string} code */
export function copyCode(code) {
  const link = linkTo(code);
  return copyText(t("files.code"), link ?? code, link ? t("files.linkCopied") : t("files.copied"));
}
