import { settingNames } from "../format.js";
import { game } from "./game.js";
import { history } from "./history.js";
import { level } from "./level.js";
import { menu } from "./menu.js";

/** @import { Part, Place, Settings } from "../../types" */

/** @type {Record<Part, string>} */
const PARTS = {
  header: "文件头",
  size: "局面尺寸",
  "row-length": "行长度",
  symbol: "格子符号",
  version: "版本号",
  level: "等级",
  "mine-count": "雷数",
  mine: "雷的位置",
  "cell-size": "格子大小",
  event: "事件",
  character: "字符",
  length: "长度",
  json: "JSON",
};

/** @type {Partial<Record<Part, string>>} */
const LINE_FAULTS = {
  size: "的宽度和高度须为 1 到 255",
  "row-length": "的格子多了或少了。每一行的格数都应等于局面的宽度，空白格写 0",
  symbol: "有无法识别的符号。已翻开的格子写 0 到 8，未翻开的写 H，旗写 F",
  "mine-count": "给出的雷数与局面不符",
  character: "的代码里有不该出现的字符",
  length: "的代码长度与局面尺寸不符，请重新完整复制",
  json: '不是 {"mines": 1, "rows": ["01..", "01.."]} 这种形式的 JSON',
};
const BLANK_OR_COVERED = "已翻开的空白格请写 0，未翻开的请写 H。";

/** @type {Record<keyof Settings, string>} */
const SETTINGS = {
  level: game.level,
  custom: "自定义等级",
  deal: level.firstClick,
  noGuess: level.noGuess,
  grade: level.grade,
  look: menu.look,
  theme: menu.theme,
  language: menu.language,
  cellSize: menu.cellSize,
  zoom: "缩放",
  holdMs: menu.holdMs,
  ranked: level.ranked,
  place: "雷区中的位置",
  holdReveals: menu.switches.holdReveals[0],
  clickChords: menu.switches.clickChords[0],
  questionMarks: menu.switches.questionMarks[0],
  dimFinished: menu.switches.dimFinished[0],
  tapFlags: menu.switches.tapFlags[0],
  hideClock: menu.switches.hideClock[0],
  sound: menu.switches.sound[0],
  vibration: menu.switches.vibration[0],
  counter: menu.switches.counter[0],
  rules: level.rules,
  lessonOffered: "新手提示",
  helpExplained: "新手提示",
  evictionExplained: "新手提示",
};

/** @type {(at: Place) => string} */
const place = (at) => ("line" in at ? `第 ${at.line} 行` : `偏移 ${at.offset} 处`);

/** @type {typeof import("../en/problems.js").problems} */
export const problems = {
  "bad-width": ({ max }) => `宽度须为 1 到 ${max} 的整数。`,
  "bad-height": ({ max }) => `高度须为 1 到 ${max} 的整数。`,
  "bad-mines": ({ max }) => `这个局面的雷数须为 0 到 ${max} 的整数。`,
  "no-room-for-deal": ({ deal, max, level }) =>
    `${deal === "no-guess" ? "开启“无猜”" : "选“必开一片”"}时，${level.width}\u00a0×\u00a0${level.height} 的局面最多放 ${max} 颗雷，而当前等级有 ${level.mines} 颗。请先减少雷数或加大局面。`,
  "off-board": ({ maxRow, maxCol }) =>
    `没有这一格：行为 1 到 ${maxRow + 1}，列为 1 到 ${maxCol + 1}。`,
  "ragged-rows": ({ row, found, expected }) =>
    `第 ${row + 1} 行有 ${found} 格，每行都应是 ${expected} 格。`,
  "bad-character": ({ cell, found, allowed }) =>
    `第 ${cell[0] + 1} 行第 ${cell[1] + 1} 列是“${found}”，只能是 ${allowed} 之一`,
  "no-safe-cell": ({ max }) => `局面里没有安全格，雷数须为 0 到 ${max}。`,
  "cannot-deal": ({ grade }) =>
    grade
      ? "找不到这个难度的无猜局面。请在“等级”里选“不限”，或调整雷数。"
      : "找不到无猜局面。请在“等级”里减少雷数，或关闭“无猜”。",
  cancelled: () => "已取消。",
  "bad-argument": () => "无法理解这个请求。",
  internal: () => "出错了。如果再次出现，请重启应用。",
  "future-puzzle": () => "那一天还没到。",
  "unfinished-puzzle": () => "请先做完这道题，它在“等级”里。",
  "not-playing": () => "现在没有进行中的对局。",
  "too-complex": () => "这个局面太复杂，无法分析。",
  "impossible-number": ({ cell }) =>
    `这个局面不成立：第 ${cell[0] + 1} 行第 ${cell[1] + 1} 列的数字无法满足。`,
  "impossible-total": ({ mines, least, most }) =>
    `这个局面不可能有 ${mines} 颗雷：按数字只能有 ${least} 到 ${most} 颗。`,
  "cut-off": ({ at }) => `${"line" in at ? "文字" : "文件"}不完整，在${place(at)}中断。`,
  "bad-part": ({ part, at }) =>
    "line" in at
      ? `${place(at)}${LINE_FAULTS[part] ?? `的${PARTS[part]}有误`}。`
      : `文件已损坏：${place(at)}的${PARTS[part]}有误。`,
  "unknown-format": () => "这不是已知格式的录像或局面。局面可以逐行写出，例如 01HH。",
  "extra-row": ({ rows, at }) => `开头的尺寸写的是 ${rows} 行，但${place(at)}又多出一行。`,
  "second-board": ({ at }) => `从${place(at)}起是另一个局面。请一次只给一个，中间不要有空行。`,
  "ambiguous-symbol": ({ symbol, at }) =>
    `${place(at)}的“${symbol}”既可能是空白格，也可能是未翻开的格子。${BLANK_OR_COVERED}`,
  "empty-cell": ({ at }) => `${place(at)}有一格没有填。${BLANK_OR_COVERED}`,
  "one-line": () =>
    "所有格子都写在了同一行。请每行格子单独占一行；若局面只有一行，请在上面写明尺寸，如 5x1。",
  "tatham-seed": () =>
    "这是 Simon Tatham 扫雷的随机种子，不含局面。请在那边先翻开一格，再复制形如 9x9:4,4,m00b7… 的 Game ID。",
  "mistyped-id": () => "这个 Game ID 抄错了：起始格或它旁边有雷。",
  "no-mine-total": () =>
    "要从这里开始玩，须填写总雷数，且不能有被截掉的边。点带雷图标的按钮即可设置。",
  "nothing-to-play": () => "这个局面已经没有可以翻开的安全格。",
  "not-a-position": () => "这是完整的雷图或录像，不是待分析的局面。",
  "not-a-board": () => "这不是可以直接玩的局面，请在“菜单”→“分析”里粘贴。",
  "several-replays": ({ count }) => `其中有 ${count} 段录像，请作为文件打开。`,
  "too-many-replays": ({ max }) => `文件里的录像数超过了 ${max} 的上限。`,
  "too-many-events": ({ max }) => `录像的事件数超过了 ${max} 的上限。`,
  "other-rules": (facts) =>
    "mode" in facts
      ? `这个录像的模式（${facts.mode}）不是经典规则。`
      : "这个录像使用了多条命或 Elmar 技巧，不是经典规则。",
  "not-a-replay": () => "这个文件只有局面，没有录像，请单独打开它。",
  "no-layout": () => "这个文件没有给出雷的位置。",
  "not-writable": () => "请保存为 .evf、.rawvf、.mbf 或 .mine。",
  "bad-code": () => "代码有误或不完整。",
  "code-too-new": () => "代码有误，或者来自更新的版本。",
  "file-failed": () => "无法使用这个文件：它可能不存在或没有权限，也可能是磁盘已满。",
  "storage-failed": () => "读写失败，磁盘可能已满、只读或有故障。",
  "database-damaged": () => "保存的对局已损坏。",
  "database-too-new": () => "对局是由更新的版本保存的，升级后才能查看。",
  "no-such-game": () => "这一局已经不存在了。",
  "game-damaged": () => "这一局的记录已损坏。",
  "empty-file": () => "文件是空的。",
  "not-an-export": () => "这不是扫雷导出的文件，数据未作改动。",
  "export-too-new": () => "这个文件由更新的版本导出，请升级后再导入。",
  "export-cut-off": () => "导出文件不完整，数据未作改动。",
  "file-too-large": ({ megabytes }) => `文件超过了 ${megabytes} MB 的上限。`,
  "bad-game": ({ line }) => `第 ${line} 行的对局已损坏，数据未作改动。`,
  "games-set-aside": ({ file, salvaged, lost }) =>
    `保存的对局已损坏，找回了 ${salvaged} 局${lost > 0 ? `，至少有 ${lost} 局无法找回` : ""}。原文件保留为 ${file}。`,
  "recovery-failed": ({ file }) =>
    `保存的对局已损坏，暂时未能找回，下次启动时会再试。原文件保留为 ${file}。`,
  "running-game-damaged": () => "上次没玩完的那一局已损坏，无法继续。",
  "export-incomplete": ({ leftOut }) => history.leftOut(leftOut),
  "import-finished": ({ games }) => `上次中断的导入已完成，共导入 ${games} 局。`,
  "import-not-finished": () =>
    "上次中断的导入无法继续：文件已不存在或有改动。请在“我的对局”里重新导入。",
  "games-not-saved": () => "无法保存对局，磁盘可能已满或只读。你可以继续玩。",
  "games-too-new": () => "对局是由更新的版本保存的，已原样保留。升级之前，新的对局不会保存。",
  "saving-again": () => "已恢复保存，没有丢失任何对局。",
  "settings-set-aside": ({ file }) => `设置文件已损坏，已恢复默认。原文件保留为 ${file}。`,
  "settings-reset": ({ keys }) => {
    const names = settingNames(keys, SETTINGS).map((name) => `“${name}”`);
    return `有设置无法读取，已恢复默认${names.length > 0 ? `：${names.join("、")}` : ""}。`;
  },
  "settings-not-read": () => "暂时无法读取设置。设置文件未作改动，应用会继续尝试。",
  "settings-not-saved": () => "无法保存设置，磁盘可能已满或只读。",
};
