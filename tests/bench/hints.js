// How many hard steps are sums, and how many pages their hints take. Run it through
// `scripts/bench-app hints`.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/folders.js";
import { explain, hardHints, isHard } from "../support/hints.js";
import { setLanguage } from "../support/words.js";
import { quantile } from "./report.js";

function report(name, hints) {
  const steps = hints.flatMap(({ proof }) => proof.filter(isHard));
  const share = steps.filter(({ sum }) => sum).length / steps.length;
  const [median, most, worst] = [0.5, 0.99, 1].map((at) =>
    quantile(
      hints.map(({ pages }) => pages.length),
      at,
    ),
  );
  const verdict = share >= 0.97 && median <= 3 && most <= 8 ? "met" : "**missed**";
  console.log(
    `| ${name} | ${hints.length} | ${(100 * share).toFixed(1)}% of ${steps.length} | ${median}, ${most}, ${worst} | ${verdict} |`,
  );
}

await setLanguage("en");
console.log(
  "| Positions | Hard hints | Hard steps that are sums | Pages: median, 99th percentile, worst | 97%; 3, 8 |",
);
console.log("|---|---|---|---|---|");
const reference = join(ROOT, "../shared/positions/advanced.jsonl");
if (existsSync(reference))
  report(
    "`advanced.jsonl`",
    explain(
      readFileSync(reference, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ),
  );
report("300 boards of Hell", hardHints({ width: 10, height: 20, mines: 50 }, 300, "pages"));
report("300 boards of Expert", hardHints({ width: 30, height: 16, mines: 99 }, 300, "pages"));
