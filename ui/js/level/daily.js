// The daily puzzle's sheet: one day with its result, and the calendar.

import { invoke, linkTo } from "../api.js";
import { outcomeLine } from "../kit/controls.js";
import { copyText } from "../kit/copy.js";
import { el } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { closeAllSheets, openSheet } from "../kit/sheet.js";
import { dayText } from "../levels.js";
import { t } from "../words/words.js";
import { describeResult, monthGrid, weekdayOf } from "./calendar.js";

/** @import { RunningGame } from "../screens" */
/** @import { Calendar, Day, Summary } from "../types" */

/**
 * @param {RunningGame} game
 * @param {Day} [date]
 * @param {boolean} [shares] Whether to go straight on to sharing that day's result.
 */
export function openDaily(game, date, shares) {
  return openWhenLoaded(
    (signal) => invoke("daily_calendar", {}, { signal }),
    (calendar) => {
      const day = date ?? calendar.today;
      const sheet = showDaily(game, calendar, day);
      if (shares && calendar.days[day]?.outcome === "won") share(calendar, day, calendar.days[day]);
      return sheet;
    },
  );
}

/** @type {(game: RunningGame, calendar: Calendar, chosen: Day) => HTMLDialogElement} */
function showDaily(game, calendar, chosen) {
  const outcome = outcomeLine();
  const begin = async () => {
    const view = await invoke("daily", { date: chosen });
    // The clock must not run before the player has seen the board.
    return document.hidden ? invoke("pause") : view;
  };
  const play = async () => {
    await game.replace(begin);
    closeAllSheets();
    game.focusBoard();
    return undefined;
  };
  return openSheet(
    () => t("daily.title"),
    (sheet, redraw) => {
      const [result, { level, grade }] = [calendar.days[chosen], calendar.week[weekdayOf(chosen)]];
      const isOver = result && result.outcome !== "abandoned";
      const facts = [
        `${level.width} × ${level.height}`,
        t("level.mineCount", { count: level.mines }),
        grade && t(`level.grades.${grade}`),
      ];
      const note = result
        ? describeResult(result)
        : chosen < calendar.today
          ? t("daily.willBeLate")
          : t("daily.firstAttemptCounts");
      /** @type {(date: Day, control: string) => void} */
      const choose = (date, control) => {
        chosen = date;
        redraw();
        (
          sheet.querySelector(`button[name="${control}"]:enabled`)?.closest("button") ?? sheet
        ).focus();
      };
      const playLabel = isOver ? t("daily.practise") : result ? t("daily.resume") : t("daily.play");
      return [
        el(
          "p",
          { class: "puzzle-day" },
          el("b", {}, dayText(chosen, { weekday: "long", month: "long", day: "numeric" })),
          el("span", { class: "muted" }, facts.join(" · ")),
          el("span", { class: "muted" }, note),
        ),
        el(
          "div",
          { class: "cards small" },
          isOver &&
            el(
              "button",
              { class: "primary", onclick: () => share(calendar, chosen, result) },
              t("daily.share"),
            ),
          el(
            "button",
            { class: isOver ? "" : "primary", onclick: () => outcome.report(play()) },
            playLabel,
          ),
        ),
        outcome.element,
        monthGrid(calendar, chosen, choose),
        el("p", { class: "muted caption" }, t("daily.streak", { count: calendar.streak })),
      ];
    },
  );
}

/** @type {(calendar: Calendar, date: Day, result: Summary) => void} It tells nothing of the board. */
function share({ today, streak }, date, result) {
  const lines = [
    t("daily.shared", { date }),
    describeResult(result),
    date === today && streak > 1 && t("daily.streak", { count: streak }),
    linkTo("")?.replace(/#$/, ""),
  ];
  copyText(t("daily.share"), lines.filter(Boolean).join("\n"), t("daily.copied"));
}
