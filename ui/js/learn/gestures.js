// Says how to make a move on the device in hand.

import { device } from "../kit/device.js";
import { t } from "../words/words.js";

/** @typedef {"openOutlined" | "flagOutlined" | "pressCircled" | "howToFlag"} Gesture */

/** @param {Gesture} gesture */
export const describeGesture = (gesture) =>
  t(`lesson.gestures.${device.hasMouse ? "mouse" : "touch"}.${gesture}`);
