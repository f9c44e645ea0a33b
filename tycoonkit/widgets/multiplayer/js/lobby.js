// Where people gather: the invitation, the name field, and a card for each table.

import "../css/lobby.css";
import { action, actionRow, dialog, localButton, seatBadge } from "../../framework/js/common.js";
import { labelledMenu } from "../../framework/js/controls.js";
import { h } from "../../framework/js/dom.js";
import { fullScreen, toolBar } from "../../board/js/frame.js";
import { podium } from "../../scores/js/podium.js";
import { proof, sharingControl } from "./sharing.js";

/** @param {Page<LobbyScene>} page */
export function lobby(page) {
  const { hosting, status, remarks, actions, tables } = page.scene;
  const cards = tables.map((table) => tableCard(page, table));
  const seating = h(
    "div.lobby-tables",
    {},
    podium(page.scene.podium),
    nameForm(page),
    classControls(page),
    status && h("p.lobby-status", { role: "status" }, status),
    actions.length > 0 && actionRow(page, actions),
    h(
      "div.lobby-remarks",
      { role: "status" },
      remarks.map((it) => h("div.tip", {}, h("p", {}, it.text), action(page, it.action))),
      overrulingList(page.scene.overrulings),
    ),
    h("div.table-cards", {}, cards),
  );
  const sides = hosting ? [invitation(page), seating] : [seating, invitation(page)];
  return h(
    "div.board.lobby",
    {},
    toolBar(page, hosting && fullScreen(page)),
    h("div.lobby-sides", { is: { hosting } }, sides),
    seatDialog(page),
  );
}

/** @param {Page<{ invitation: Invitation, takeBack?: Button | null, picture?: string }>} page */
export function invitation(page) {
  const { title, qr, link, shown, code, copy, copied, sharing } = page.scene.invitation;
  const copying = async () => {
    await navigator.clipboard.writeText(link);
    page.set({ copied: link });
  };
  return h(
    "div.invitation.panel",
    {},
    h("h2", {}, title),
    sharingControl(page, sharing),
    h("img", { src: qr, alt: link }),
    h("p.link", {}, shown),
    h("p.aside", {}, code),
    navigator.clipboard &&
      localButton(page.local.copied === link ? copied : copy, copying, { key: "copy" }),
    takeBack(page, page.scene.takeBack, page.scene.picture),
  );
}

export function takeBack(page, offer, picture) {
  return [offer && action(page, { ...offer, on: !picture }), proof(picture)];
}

/** @param {Page<LobbyScene>} page */
function classControls(page) {
  const { controls } = page.scene;
  if (!controls) return null;
  const menus = Object.entries(controls.menus).map(([name, menu]) =>
    labelledMenu(menu, (choice) => page.send({ do: "control", name, choice })),
  );
  // Each button turns into its opposite, on which the second half of a double click would land.
  const buttons = controls.buttons.map(({ label, command, on, style }) =>
    localButton(label, (event) => on && event.detail < 2 && page.send(command), {
      key: command.do,
      is: { [style]: style },
      "aria-disabled": on ? null : true,
    }),
  );
  return h("div.class-controls.panel", {}, menus, h("div.buttons", {}, buttons));
}

/** @param {OverrulingList | null} list */
function overrulingList(list) {
  if (!list) return null;
  return h(
    "details.overrulings.panel",
    { open: true },
    h("summary", {}, list.summary),
    h(
      "ul",
      { tabindex: 0, "aria-label": list.summary },
      list.lines.map((line) => h("li", {}, line)),
    ),
  );
}

/** @param {Page<{ joining: NameForm | null }>} page */
const typedName = (page) => page.local.name ?? page.scene.joining?.name ?? "";

/** @param {Page<{ joining: NameForm | null }>} page */
export function nameForm(page) {
  const { joining } = page.scene;
  if (!joining) return null;
  const onsubmit = (event) => {
    event.preventDefault();
    page.send({ do: "join", name: typedName(page) });
  };
  const field = h("input.field", {
    maxlength: joining.longest,
    autocomplete: "given-name",
    value: typedName(page),
    oninput: (event) => page.set({ name: event.target.value }),
  });
  return h(
    "form.name-form.panel",
    { onsubmit },
    h("label", {}, h("b", {}, joining.label), field),
    h("button.button", { type: "submit", is: { primary: true } }, joining.join),
  );
}

/** @param {TableCard} table */
function tableCard(page, table) {
  const { key, title, state, slow, own, seats, actions } = table;
  const name = typedName(page);
  const askName = () => name.trim() || page.root.querySelector(".tk-name-form input")?.focus();
  const offer = (item) =>
    item.command.do === "sit"
      ? action(page, { ...item, command: { ...item.command, name } }, askName)
      : action(page, item);
  return h(
    "div.table-card.panel",
    { key, role: "group", "aria-label": title, is: { own } },
    h("h2", {}, title, h("span", {}, state)),
    h(
      "ul",
      {},
      seats.map((seat, at) => seatLine(page, key, seat, at)),
    ),
    slow && h("p.slow", {}, slow),
    actions.length > 0 && h("div.buttons", {}, actions.map(offer)),
  );
}

/** @param {SeatLine} seat */
function seatLine(page, table, seat, at) {
  const { name, role, score, toMove, claim, manage } = seat;
  const open = () => page.set({ dialog: "seat", managed: [table, at] });
  const naming = { "aria-label": manage?.label, title: manage?.label, "aria-haspopup": "dialog" };
  return h(
    "li",
    { key: at, is: { active: toMove }, title: toMove || null },
    seatBadge(at),
    claim ? action(page, claim) : [name && h("b.seated", {}, name), h("span.role", {}, role)],
    h("b.points", {}, score),
    manage && localButton("⋯", open, naming),
  );
}

/** @param {Page<LobbyScene>} page */
function seatDialog(page) {
  const [key, at] = page.local.managed ?? [];
  const manage = page.scene.tables.find((table) => table.key === key)?.seats[at].manage;
  if (!manage) return null;
  const close = () => page.set({ dialog: null });
  const buttons = manage.actions.map((item) => action(page, item, close));
  return dialog(page, "seat", manage.label, h("div.buttons", {}, buttons));
}
