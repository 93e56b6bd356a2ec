// Imports one of our exports, and tells how that went.

import { startJob } from "../api.js";
import { reloadSettings } from "../settings.js";
import { describeMerged } from "../words/describe.js";

/**
 * @param {import("../screens").Screens} screens
 * @param {"import_games" | "import_opened"} command
 * @param {(told: Promise<string | undefined>) => Promise<void>} report
 * @returns {Promise<boolean>} Whether the games have been imported.
 */
export async function importExport(screens, command, report) {
  const job = startJob(command);
  const told = job.answer.then(async (merged) => {
    // An export can bring its language with it, and the outcome is worded in that.
    await reloadSettings();
    return merged ? describeMerged(merged) : undefined;
  });
  await Promise.all([report(told), screens.showTransferProgress("import", job)]);
  screens.game.refreshResult();
  return told.then(Boolean, () => false);
}
