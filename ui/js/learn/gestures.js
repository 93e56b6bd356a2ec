// The words for the gestures of the device in hand.

import { device } from "../kit/device.js";
import { words } from "../words/words.js";

export const gestures = () => words.lesson.gestures[device.hasMouse ? "mouse" : "touch"];
