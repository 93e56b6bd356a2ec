// What main.js hands to each screen, since screens do not import one another.

import type { GameId, GameResult, View } from "./types";

/** What other screens may do with the game screen. */
export interface RunningGame {
  readonly view: View;
  /** Sends a command that begins another game, and shows that game. */
  replace(command: () => Promise<View>): Promise<void>;
  /** Sends a command that changes the deal, in order with the moves, and shows its view. */
  changeDeal(command: () => Promise<View>): Promise<void>;
  /** Opens a sheet, and keeps the game paused until it closes. */
  pauseWhileOpen(open: () => Promise<HTMLDialogElement>): Promise<void>;
  focusBoard(): void;
}

export interface Screens {
  readonly game: RunningGame;
  openLevel(): Promise<HTMLDialogElement>;
  openMenu(): Promise<HTMLDialogElement>;
  openHelp(): Promise<HTMLDialogElement>;
  openLearn(): Promise<HTMLDialogElement>;
  openLesson(): Promise<HTMLDialogElement>;
  openMyGames(): Promise<HTMLDialogElement>;
  openDetails(id: GameId): Promise<HTMLDialogElement>;
  openViewer(result: GameResult, start: "play" | "review"): Promise<HTMLDialogElement>;
  /** Shows the progress of an import or export until `work` settles. */
  showTransferProgress(work: Promise<unknown>): Promise<void>;
}
