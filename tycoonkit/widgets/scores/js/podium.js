// The three best places, on steps.

import "../css/podium.css";
import { h } from "../../framework/js/dom.js";

const CROWD = 4; // more names than this on a step are set small

/** @param {PodiumScene | null | undefined} scene */
export function podium(scene) {
  if (!scene?.steps.length) return null;
  return h(
    "div.podium",
    { role: "group", "aria-label": scene.title },
    h("h2", {}, scene.title),
    scene.note && h("p", {}, scene.note),
    h("ol", {}, scene.steps.map(podiumStep)),
  );
}

/** @param {PodiumPlace} step */
function podiumStep({ place, label, tied, names, score, unit }) {
  return h(
    `li.place-${place}`,
    { key: place, is: { crowded: names.length > CROWD } },
    h("span.unseen", {}, label),
    h(
      "div.podium-names",
      {},
      names.map((name) => h("b", {}, name)),
    ),
    h(
      "div.podium-step",
      {},
      h("span.medal", { "aria-hidden": true }, place),
      h("span", {}, h("b", {}, score), " ", h("small", {}, unit)),
      tied && h("span.tied", {}, tied),
    ),
  );
}
