// Everyone's scores, round by round.

import { seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/**
 * Only numbers go into the picture. The names are text, in its key.
 * @param {ScoreChart} chart
 */
export function scoreChart({ title, names, series }) {
  const [left, right, top, bottom] = [28, 326, 10, 190];
  const rounds = series[0].length - 1;
  const [least, most] = [Math.min(0, ...series.flat()), Math.max(1, ...series.flat())];
  const step = 10 * Math.ceil((most - least) / 50);
  const [floor, ceiling] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const x = (round) => left + ((right - left) * round) / rounds;
  const y = (score) => bottom - ((bottom - top) * (score - floor)) / (ceiling - floor);
  let art = "";
  for (let score = floor; score <= ceiling; score += step) {
    art += `<path class="tk-grid" d="M${left} ${y(score)}H${right}"/>`;
    art += `<text x="${left - 5}" y="${y(score) + 4}" text-anchor="end">${score}</text>`;
  }
  for (let round = 1; round <= rounds; round += Math.ceil(rounds / 12)) {
    art += `<text x="${x(round)}" y="${bottom + 16}" text-anchor="middle">${round}</text>`;
  }
  series.forEach((scores, seat) => {
    const [points, end] = [scores.map((score, at) => `${x(at)},${y(score)}`), y(scores.at(-1))];
    art += `<g class="tk-of-seat-${seat}"><polyline points="${points.join(" ")}"/>`;
    art += `<circle cx="${right}" cy="${end}" r="8"/>`;
    art += `<text x="${right}" y="${end + 4}" text-anchor="middle">${seat + 1}</text></g>`;
  });
  const told = names.map((name, seat) => `${name}: ${series[seat].join(", ")}`).join("; ");
  const key = names.map((name, seat) =>
    h("span", {}, seatBadge(seat), " ", name, " ", h("b", {}, series[seat].at(-1))),
  );
  const picture = { role: "img", "aria-label": `${title}. ${told}` };
  return [
    h("div.score-chart", { ...picture, art: `<svg viewBox="0 0 340 212">${art}</svg>` }),
    h("p.chart-key", {}, key),
  ];
}
