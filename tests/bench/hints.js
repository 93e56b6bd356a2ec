// How many pages the reasoning of a hard hint takes. Run it through `scripts/bench-app hints`.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/folders.js";
import { explain, hardHints, withPages } from "../support/hints.js";
import { setLanguage } from "../support/words.js";
import { quantile } from "./report.js";

const LEVELS = {
  Hell: { width: 10, height: 20, mines: 50 },
  Expert: { width: 30, height: 16, mines: 99 },
};

function report(name, hints) {
  const ways = hints.flatMap(({ proof }) => proof.flatMap((step) => step.ways?.count ?? []));
  const lengths = hints.map(({ pages }) => pages.length);
  const [median, most, worst] = [0.5, 0.99, 1].map((at) => quantile(lengths, at));
  const verdict = median <= 3 && most <= 6 && worst <= 10 ? "met" : "**missed**";
  console.log(
    `| ${name} | ${hints.length} | ${ways.length}, ${Math.max(...ways)} | ${median}, ${most}, ${worst} | ${verdict} |`,
  );
}

await setLanguage("en");
console.log(
  "| Positions | Hard hints | Steps told by ways, and the most ways | Pages: median, 99th percentile, worst | 3, 6, 10 |",
);
console.log("|---|---|---|---|---|");
for (const name of ["advanced.jsonl", "no-sum.jsonl"]) {
  const file = join(ROOT, "../shared/positions", name);
  if (!existsSync(file)) continue;
  const lines = readFileSync(file, "utf8").trim().split("\n");
  report(`\`${name}\``, explain(lines.map((line) => JSON.parse(line))).map(withPages));
}
for (const [name, level] of Object.entries(LEVELS)) {
  report(`300 no-guess boards of ${name}`, hardHints(level, 300, "pages"));
  report(`300 ordinary boards of ${name}`, hardHints(level, 300, "pages", true));
}
