// Tells the browsers in which games are at special risk from the others.

/** WeChat, QQ, Weibo, Facebook, Instagram, LINE, and any app's WebView on Android. */
const INSIDE_AN_APP = /MicroMessenger| QQ\/|Weibo|FBA[NV]\/|Instagram| Line\/|; wv\)/;

/** @type {import("../host").Host["surroundings"]} */
export function surroundings() {
  if (INSIDE_AN_APP.test(navigator.userAgent)) return "other-app";
  // Only Apple's browsers have this. An iPad calls itself a Mac, but a Mac has no touch.
  const isTab = "standalone" in navigator && !navigator.standalone;
  return isTab && navigator.maxTouchPoints > 0 ? "iphone-tab" : "browser";
}
