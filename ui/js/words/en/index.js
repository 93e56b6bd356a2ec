// The English words, by topic. Every other language must have exactly the same keys.

import { analyse } from "./analyse.js";
import { board } from "./board.js";
import { browser } from "./browser.js";
import { coach } from "./coach.js";
import { common } from "./common.js";
import { daily } from "./daily.js";
import { fewest } from "./fewest.js";
import { files } from "./files.js";
import { game } from "./game.js";
import { help } from "./help.js";
import { history } from "./history.js";
import { learn } from "./learn.js";
import { lesson } from "./lesson.js";
import { level } from "./level.js";
import { menu } from "./menu.js";
import { problems } from "./problems.js";
import { progress } from "./progress.js";
import { stages } from "./stages.js";
import { sums } from "./sums.js";
import { time } from "./time.js";
import { viewer } from "./viewer.js";

export const words = {
  analyse,
  board,
  browser,
  coach,
  common,
  daily,
  fewest,
  files,
  game,
  help,
  history,
  learn,
  lesson,
  level,
  menu,
  problems,
  progress,
  stages,
  sums,
  time,
  viewer,
};
