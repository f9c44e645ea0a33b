// Rooms to choose from. The page searches them itself.

import { actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { choiceList } from "./choices.js";

/** @param {Page<RoomPickerScene>} page */
export function roomPicker(page) {
  const { scene, phrases } = page;
  const { title, filters, pieces, chosen, about } = scene;
  // A room that has just been added, such as a design, must not be hidden by an old search.
  if (scene.rooms.length > page.local.count)
    Object.assign(page.local, { query: "", kind: "", size: "" });
  page.local.count = scene.rooms.length;
  const found = matchingRooms(page);
  return h(
    "div.build-area.room-picker",
    { role: "group", "aria-label": title || null, is: { searched: filters.length > 0 } },
    title && h("h2", {}, title),
    filters.length > 0 && roomFilters(page),
    choiceList(page, found, chosen ? [chosen] : []),
    found.length === 0 && h("p", { role: "status" }, phrases.noRoom),
    pieces.length > 0 && h("div.pieces", {}, actionRow(page, pieces)),
    about && h("p.aside", { role: "status" }, about),
  );
}

/** @param {Page<RoomPickerScene>} page */
function matchingRooms({ scene: { rooms, filters }, local }) {
  const plain = (words) => words.normalize("NFKC").toLowerCase();
  const terms = filters.length > 0 ? plain(local.query ?? "").split(/\s+/) : [];
  return rooms
    .filter((room) => filters.every(({ field }) => !local[field] || room[field] === local[field]))
    .filter(({ name, choice }) =>
      terms.every((it) => plain(`${name} ${choice.about}`).includes(it)),
    )
    .map((room) => room.choice);
}

/** @param {Page<RoomPickerScene>} page */
function roomFilters(page) {
  const { scene, phrases, local } = page;
  const search = h("input.field", {
    type: "search",
    placeholder: phrases.search,
    "aria-label": phrases.search,
    shown: (node) => {
      if (node !== document.activeElement) node.value = local.query ?? "";
    },
    oninput: ({ target }) => page.set({ query: target.value }),
  });
  const menus = scene.filters.map(({ field, label, choices }) => {
    const onchange = ({ target }) => page.set({ [field]: target.value });
    const options = choices.map(([value, words]) => h("option", { value }, words));
    const props = { key: field, "aria-label": label, value: local[field] ?? "", onchange };
    return h("select.field", props, options);
  });
  return h("div.room-filters", {}, search, menus);
}
