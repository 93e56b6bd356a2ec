// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`. Do not edit.

export type AppError = { "code": "bad-argument", detail: string, } | { "code": "internal", detail: string, };

export type Cause = AppError | SizeError | CellError | SetupError | LayoutError | DealError;

export type Cell = [number, number];

export type CellError = { "code": "off-board", maxRow: number, maxCol: number, };

export type Deal = "blind" | "safe" | "opening" | "no-guess";

export type DealError = { "code": "cannot-deal", grade: Grade | null, } | { "code": "cancelled" } | CellError;

export type Dimensions = { width: number, height: number, mines: number, };

export type Grade = "easy" | "medium" | "hard";

export type GridError = { "code": "ragged-rows", row: number, found: number, expected: number, } | { "code": "bad-character", cell: Cell, found: string, allowed: string, } | SizeError;

export type Language = "system" | "en" | "zh";

export type LayoutError = { "code": "no-safe-cell", max: number, } | GridError;

export type Level = "easy" | "normal" | "hell" | "mini" | "beginner" | "intermediate" | "expert";

export type Look = "soft" | "classic";

export type Mark = "none" | "flag" | "question";

export type Notice = { "code": "settings-set-aside", file: string, } | { "code": "settings-not-saved", detail: string, };

export type Preset = { level: Level, width: number, height: number, mines: number, };

export type Settings = { level: Dimensions, custom: Dimensions, deal: Deal, noGuess: boolean, grade: Grade | null, look: Look, theme: Theme, language: Language, cellSize: number | null, zoom: { [key in string]: number }, holdMs: number, holdReveals: boolean, clickChords: boolean, questionMarks: boolean, };

export type SetupError = { "code": "bad-mines", max: number, };

export type SizeError = { "code": "bad-width", max: number, } | { "code": "bad-height", max: number, };

export type Status = "ready" | "playing" | "paused" | "won" | "lost";

export type Theme = "system" | "light" | "dark";

export type View = { width: number, height: number, mines: number, status: Status, rows: Array<string>, minesLeft: number, opened: number, safe: number, elapsedMs: number, };
