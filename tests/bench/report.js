// The table that the app's benchmarks print.

export const FRAME_MS = 1000 / 60;
export const HEADING = "| What | Ours | Beside | Ratio | Target |\n|---|---|---|---|---|";

export const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export function row(what, ours, peer, unit, target, met) {
  const cells = [what, `${ours.toFixed(0)} ${unit}`, `${peer.toFixed(0)} ${unit}`];
  console.log(
    `| ${cells.join(" | ")} | ${(ours / peer).toFixed(2)}× | ${target}, ${met ? "met" : "**missed**"} |`,
  );
}

export const ratioRow = (what, ours, peer, unit, most) =>
  row(what, ours, peer, unit, `${most}×`, ours <= most * peer);
