import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { refuseStorage, visit } from "./visitor.js";

/** The core reads the time in the worker, where Playwright's own clock does not reach. */
const setClock = (tab, date) =>
  tab.page.workers()[0].evaluate((now) => void (Date.now = () => now), Date.parse(date));

visit(
  "ten years of daily puzzles are those that every other system deals",
  async ({ context, open }) => {
    // Writing every move of 3,652 games to the disk would take minutes.
    await refuseStorage(context);
    const tab = await open();
    await setClock(tab, "2036-06-01");
    const layouts = await tab.page.evaluate(async () => {
      const { invoke } = await window.load("api.js");
      const rows = [];
      for (let day = 1; day <= 3652; day++) {
        const date = new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
        let view = await invoke("daily", { date });
        // Only the end of a game shows its mines.
        while (view.status === "playing") {
          const row = view.rows.findIndex((cells) => cells.includes("."));
          view = await invoke("reveal", { row, col: view.rows[row].indexOf(".") });
        }
        rows.push(...view.rows);
      }
      return rows.join("").replace(/[XF]/g, "*").replace(/\d/g, ".");
    });
    const pinned = readFileSync(new URL("../fixtures/daily.sha1", import.meta.url), "utf8").trim();
    assert.equal(createHash("sha1").update(layouts).digest("hex"), pinned);
  },
);

visit("today is the local date", async ({ open }) => {
  const tab = await open();
  await setClock(tab, "2027-03-01T10:30Z");
  for (const [timezoneId, today] of [
    ["Pacific/Pago_Pago", "2027-02-28"],
    ["Pacific/Kiritimati", "2027-03-02"],
  ]) {
    await tab.devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    assert.equal((await tab.invoke("daily_calendar")).today, today);
  }
});
