export const stages = {
  skills: { guessing: "Guessing", efficiency: "Efficiency" },
  caption: "Here a blank cell stands for any number.",
  /** @type {Record<import("../../types").Rung, string>} */
  texts: {
    full: "This 2 touches only two covered cells, so both are mines. Whenever a number touches just as many covered cells as it says, flagged or not, they are all mines.",
    satisfied:
      "This 1 already touches a flag. It has all its mines, so every other cell that it touches is safe.",
    "1-1":
      "The left 1 has its mine in one of the two yellow cells. The right 1 touches both of them, so that is its mine too, and its third cell is safe. Look for this where a row of numbers begins.",
    "1-2":
      "The 1 allows only one mine in the two yellow cells. The 2 needs another, so its third cell is a mine. The yellow cells then hold the 1's mine, so its third cell is safe. A 1 beside a 3 or a 4 can work the same way.",
    "1-2-1":
      "Two mines side by side would be too many for a 1, so the 2's mines lie apart, one beside each 1. The cell between them is safe, and so are those at both ends.",
    "1-2-2-1":
      "Each half is a 1-2 pattern. So the mines are beside the two 2s, and the other four cells along the wall are safe.",
    reduction:
      "Take a number's flags away from it. This 2 and 3 share a flag, so they still need 1 and 2: a 1-2 pattern in disguise. Any pattern can hide like this.",
    hole: "The lower 1 has its mine in one of the two yellow cells. The 1 in the hole touches both, so that is its mine too, and all three cells beyond it are safe.",
    triangle:
      "This is a hole with a third yellow cell. The lower 1 has its mine in one of them. The upper 1 touches all three, so the cells beyond it are safe.",
    corner:
      "Each 1 allows one mine in its two yellow cells. The 3 needs a third, so the corner is a mine, and the far cell of each 1 is safe. With 2-2-2 it is the other way round: the corner is safe.",
    chain:
      "Add numbers together. Each 1 has a mine in its own two yellow cells, which makes two. The 2 touches all four, so it has its mines, and its last cell is safe.",
    count:
      "Near the end, count the mines that are left. If only one is, and this 1 needs it in the yellow cells, then every other cell is safe.",
    guessing:
      "Sometimes no cell is certainly safe. This 1 spreads its mine over three cells, a 33% risk each. The one other mine is among six cells, at 17% each. Compare the cells beside each number with the rest, and take the lowest risk.",
    efficiency:
      "Press a number that has all its flags, and its other cells open. That is a chord. Here one flag and one chord open five cells, in two clicks. Flag only where it saves clicks, and let one flag serve several chords.",
  },
};
