// Replay and review of one game: its board, timeline and playback controls.

import { invoke } from "../api.js";
import { openStage } from "../coach/stage.js";
import { Counter } from "../counter.js";
import { el, fill, icon, iconButton, setText } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { levelName } from "../levels.js";
import { settings } from "../settings.js";
import { words } from "../words/words.js";
import { Playback, pointAt } from "./playback.js";
import { Review } from "./review.js";

/** @import { Screens } from "../screens" */
/** @import { GameId, GameResult, Timeline, View } from "../types" */

const SPEEDS = [1, 2, 4, 8, 0.5];

/**
 * @param {Screens} screens
 * @param {GameId} id
 * @param {"play" | "review"} start Whether to play from the beginning, or open on the review.
 */
export function openViewer(screens, id, start) {
  const load = () =>
    Promise.all([
      invoke("game_result", { id }),
      invoke("timeline", { id }),
      invoke("replay_view", { id, moves: 0 }),
    ]);
  return openWhenLoaded(load, (game) => showViewer(screens, game, start));
}

/**
 * @param {Screens} screens
 * @param {[GameResult, Timeline, View]} game
 * @param {"play" | "review"} start
 */
function showViewer(screens, [{ summary }, { moves, track }, firstView], start) {
  const { id } = summary;
  const playback = new Playback(
    moves.map(([atMs]) => atMs),
    summary.timeMs,
  );
  const seek = (/** @type {number} */ to) => (playback.seek(to), update());
  const slider = el("input", {
    type: "range",
    min: 0,
    max: moves.length,
    "aria-label": words.viewer.timeline,
  });
  slider.oninput = () => seek(slider.valueAsNumber);
  const clock = el("span", { class: "clock" });
  const play = el("button", {
    class: "primary square",
    onclick: () => (playback.toggle(), update()),
  });
  const speed = el("button", { class: "quiet square", title: words.viewer.speed }, "1×");
  speed.onclick = () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
    speed.textContent = `${playback.speed}×`;
  };
  const review = new Review(id, seek, loadReview);
  const transport = [
    speed,
    iconButton("previous", words.viewer.back, () => seek(playback.moves - 1)),
    play,
    iconButton("next", words.viewer.forward, () => seek(playback.moves + 1)),
    iconButton("analyse", words.analyse.fromReplay, async () => {
      seek(playback.moves);
      const position = await invoke("position_of", { id, moves: playback.moves });
      if (sheet.open) await screens.openAnalysis(position);
    }),
    iconButton("info", words.viewer.details, () => screens.openDetails(id)),
  ];
  const figures = el("dl", { class: "counter" });
  const counter = settings.counter && new Counter(figures);
  const { sheet, board } = openStage(
    [levelName(summary), summary.player].filter(Boolean).join(" · "),
    firstView,
    [
      counter && figures,
      review.element,
      el(
        "div",
        { class: "timeline" },
        el("div", { class: "scrubber" }, review.ticks, slider),
        clock,
      ),
      el("div", { class: "transport" }, ...transport),
    ],
  );

  let [shown, frame, lastTime, fetching] = [-1, 0, 0, false];
  /** Fetches the board for the current move, one request at a time however fast the slider moves. */
  async function syncBoard() {
    if (fetching) return;
    try {
      for (fetching = true; shown !== playback.moves && sheet.open;) {
        shown = playback.moves;
        const [view] = await Promise.all([
          invoke("replay_view", { id, moves: shown }),
          syncCounter(),
        ]);
        board.show(view);
        if (playback.playing && shown > 0) board.bringIntoView([moves[shown - 1][1]]);
      }
    } finally {
      fetching = false;
    }
    review.show(board, playback.playing ? undefined : shown);
  }

  async function syncCounter() {
    if (counter) counter.showFigures(await invoke("figures", { id, moves: shown }));
  }

  function update() {
    slider.valueAsNumber = playback.moves;
    slider.setAttribute("aria-valuetext", words.viewer.move(playback.moves, moves.length));
    setText(clock, words.game.seconds(playback.atMs));
    const state = playback.playing ? "pause" : "play";
    if (play.title !== words.viewer[state]) {
      fill(play, icon(state));
      play.setAttribute("aria-label", (play.title = words.viewer[state]));
    }
    const [, x, y] = pointAt(track, playback.atMs) ?? [];
    const [row, col] = moves[playback.moves - 1]?.[1] ?? [];
    // Without a mouse track, the pointer jumps to the cell of each move.
    const place =
      x === undefined || y === undefined ? [(col ?? 0) + 0.6, (row ?? 0) + 0.6] : [x / 16, y / 16];
    board.showPointer(playback.playing ? place : undefined);
    syncBoard();
    cancelAnimationFrame(frame);
    lastTime = performance.now();
    if (playback.playing && sheet.open) frame = requestAnimationFrame(tick);
  }

  function tick() {
    // The step is capped, so that the replay does not jump ahead after the window was hidden.
    playback.advance(Math.min(performance.now() - lastTime, 250));
    update();
  }

  async function loadReview() {
    const loading = review.load();
    syncBoard();
    await loading;
    if (!sheet.open) return;
    if (start === "review" && summary.outcome === "lost" && playback.atEnd)
      playback.seek(moves.length - 1);
    update();
  }

  if (start === "play") playback.toggle();
  else playback.seek(moves.length);
  update();
  // A clicked button does not take the focus, or Space would press it again instead of playing.
  sheet.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    sheet.focus();
  });
  sheet.addEventListener("keydown", (event) => {
    // The board and the slider have their own use for the arrows.
    if (event.defaultPrevented || (event.target === slider && event.key !== " ")) return;
    if (event.key === "ArrowLeft") seek(playback.moves - 1);
    if (event.key === "ArrowRight") seek(playback.moves + 1);
    if (event.key === " " && !event.repeat && !(event.target instanceof HTMLButtonElement))
      play.click();
  });
  sheet.addEventListener("close", () => review.close());
  loadReview();
  return sheet;
}
