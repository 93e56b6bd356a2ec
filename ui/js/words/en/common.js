export const common = {
  close: "Close",
  cancel: "Cancel",
  working: "Working",
  fullStop: ".",
  betweenSentences: " ",
};
