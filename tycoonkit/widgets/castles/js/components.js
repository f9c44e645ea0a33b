// Castles' general components, which need no game.

import "../../framework/css/stack.css";
import "../css/theme.css";
import "../css/components.css";
import { widget } from "../../framework/js/widget.js";
import { placingKey } from "./keys.js";
import { passKeyToPlacer } from "./nearby.js";
import { placer } from "./placer.js";
import { planFigure } from "./plan.js";
import { roomPicker } from "./room_picker.js";

/** @param {Page<Partial<RoomPickerScene & PlacerScene>>} page */
function onKey(page, event) {
  if (page.scene.rooms) return passKeyToPlacer(page, event);
  return page.scene.held ? placingKey(page, event, page.scene.held) : false;
}

export default widget({ placer, planFigure, roomPicker }, onKey, "castles");
