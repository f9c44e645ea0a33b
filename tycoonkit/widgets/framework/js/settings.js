// What this browser remembers for every board and course: the bots' speed, and the tips that have been read.

import { recall, remember } from "./storage.js";

const SETTINGS = "tycoonkit/settings/1/";

export function keepSettings(model) {
  if (model.get("_component") !== "screens") return;
  model.on("msg:custom", ({ setting, value }) => setting && remember(SETTINGS + setting, value));
  const stored = recall(SETTINGS);
  if (Object.keys(stored).length) model.send({ do: "settings", stored });
}
