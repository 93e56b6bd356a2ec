// Replay and review of one game: board, timeline and transport.

import { record } from "../api.js";
import { el, fill, icon, iconButton, setText } from "../dom.js";
import { openDetails } from "../games/details.js";
import { levelName } from "../games/names.js";
import { openStage } from "../screens/stage.js";
import { words as gameWords } from "../words/game.js";
import { words } from "../words/viewer.js";
import { Playback, pointAt } from "./playback.js";
import { Review } from "./review.js";

/** @import { GameScreen } from "../game/screen.js" */
/** @import { GameResult } from "../types" */

const SPEEDS = [1, 2, 4, 8, 0.5];

/**
 * @param {GameScreen} screen
 * @param {GameResult} result
 * @param {"play" | "review"} [start] From the beginning, or on the review.
 */
export async function openViewer(screen, { summary }, start = "play") {
  const { id } = summary;
  const [{ moves, track }, firstView] = await Promise.all([
    record.timeline(id),
    record.view(id, 0),
  ]);
  const playback = new Playback(
    moves.map(([atMs]) => atMs),
    summary.timeMs,
  );
  const seek = (/** @type {number} */ to) => (playback.seek(to), update());
  const slider = el("input", {
    type: "range",
    min: 0,
    max: moves.length,
    "aria-label": words().timeline,
  });
  slider.oninput = () => seek(slider.valueAsNumber);
  const clock = el("span", { class: "clock" });
  const play = el("button", {
    class: "primary square",
    onclick: () => (playback.toggle(), update()),
  });
  const speed = el("button", { class: "quiet square", title: words().speed }, "1×");
  speed.onclick = () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
    speed.textContent = `${playback.speed}×`;
  };
  const review = new Review(id, seek);
  const transport = [
    speed,
    iconButton("previous", words().back, () => seek(playback.moves - 1)),
    play,
    iconButton("next", words().forward, () => seek(playback.moves + 1)),
    iconButton("info", words().details, () => openDetails(screen, id)),
  ];
  const { sheet, board } = openStage(
    [levelName(summary), summary.player].filter(Boolean).join(" · "),
    firstView,
    [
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

  let [shown, frame, lastTime, fetching] = [0, 0, 0, false];
  /** Keeps one request in flight, however fast the slider moves. */
  async function catchUp() {
    if (fetching) return;
    try {
      for (fetching = true; shown !== playback.moves && sheet.open;) {
        shown = playback.moves;
        board.show(await record.view(id, shown));
        if (playback.playing && shown > 0) board.bringIntoView([moves[shown - 1][1]]);
      }
    } finally {
      fetching = false;
    }
    review.show(board, playback.playing ? undefined : shown);
  }

  function update() {
    slider.valueAsNumber = playback.moves;
    slider.setAttribute("aria-valuetext", words().move(playback.moves, moves.length));
    setText(clock, gameWords().seconds(playback.atMs));
    const state = playback.playing ? "pause" : "play";
    if (play.title !== words()[state]) {
      fill(play, icon(state));
      play.setAttribute("aria-label", (play.title = words()[state]));
    }
    const [, x, y] = pointAt(track, playback.atMs) ?? [];
    const [row, col] = moves[playback.moves - 1]?.[1] ?? [];
    // A game without a track is followed from cell to cell.
    const place =
      x === undefined || y === undefined ? [(col ?? 0) + 0.6, (row ?? 0) + 0.6] : [x / 16, y / 16];
    board.showPointer(playback.playing ? place : undefined);
    catchUp();
    cancelAnimationFrame(frame);
    lastTime = performance.now();
    if (playback.playing && sheet.open) frame = requestAnimationFrame(tick);
  }

  function tick() {
    // A long gap is the window having been hidden.
    playback.advance(Math.min(performance.now() - lastTime, 250));
    update();
  }

  if (start === "play") playback.toggle();
  else playback.seek(moves.length);
  update();
  // Until the focus moves on to a control, the keys work the transport.
  sheet.addEventListener("keydown", ({ target, key, repeat }) => {
    if (target !== sheet) return;
    if (key === "ArrowLeft") seek(playback.moves - 1);
    if (key === "ArrowRight") seek(playback.moves + 1);
    if (key === " " && !repeat) play.click();
  });
  sheet.addEventListener("close", () => review.close());
  review.load().then(() => {
    if (start === "review" && summary.outcome === "lost" && playback.atEnd)
      playback.seek(moves.length - 1);
    update();
  });
  return sheet;
}
