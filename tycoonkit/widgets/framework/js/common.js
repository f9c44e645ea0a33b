// Buttons, badges, notices and dialogs.

import { h } from "./dom.js";

const NAMING = ["letter", "card", "name", "task", "level", "at", "move"];

/**
 * A button that Python described. It stays focusable when off, so the keyboard is not lost.
 * @param {Page} page
 * @param {Button | null | undefined} described
 * @param {() => void} [after]
 */
export function action(page, described, after) {
  if (!described?.command) return null;
  const { label, command, on, style } = described;
  const onclick = (event) => {
    // The second half of a double click would land on the next step's button.
    if (on && !(style === "primary" && event.detail > 1)) page.send(command);
    after?.();
  };
  const key = [command.do, ...NAMING.map((field) => command[field])].join();
  const props = { key, type: "button", is: { [style]: style }, onclick };
  const aria = { "aria-disabled": on ? null : true, "aria-pressed": style === "pressed" || null };
  return h("button.button", { ...props, ...aria }, label);
}

/**
 * @param {Page} page
 * @param {(Button | null)[]} described
 */
export function actionRow(page, described) {
  return h(
    "div.buttons",
    {},
    described.map((item) => action(page, item)),
  );
}

export function stars(earning) {
  if (!earning) return null;
  const { earned, of, label } = earning;
  const row = "★".repeat(earned).padEnd(of, "☆");
  return h("span.stars", { role: "img", "aria-label": label }, row);
}

export function localButton(label, onclick, props) {
  return h("button.button", { key: label, type: "button", onclick, ...props }, label);
}

/** A seat's mark: a colour, and a number for those who cannot tell the colours apart. */
export function seatBadge(seat) {
  return seat == null ? null : h(`span.seat.seat-${seat}`, { "aria-hidden": true }, seat + 1);
}

/**
 * Words that open the rule behind them.
 * @param {Page} page
 */
export function cited(page, text, rule) {
  if (!rule) return text;
  const props = { type: "button", title: page.phrases.seeRule, "aria-haspopup": "dialog" };
  return h("button.cite", { ...props, onclick: () => page.set({ dialog: "rule", rule }) }, text);
}

/** @param {Page} page */
export function notice(page) {
  const shown = page.scene.notice;
  if (!shown) return null;
  return h(
    "div.notice",
    { role: "alert" },
    h(
      "div",
      {},
      h("p", {}, cited(page, shown.text, shown.rule)),
      shown.cause && h("details", {}, h("summary", {}, shown.cause), h("pre", {}, shown.details)),
    ),
    localButton(page.phrases.close, () => page.send({ do: "dismiss" })),
  );
}

/** @param {Page} page */
export function dialog(page, name, title, ...content) {
  if (page.local.dialog !== name) return null;
  const close = () => page.local.dialog === name && page.set({ dialog: null });
  const props = {
    key: name,
    "aria-label": title,
    shown: (node) => node.open || !node.isConnected || node.showModal(),
    onclose: close,
    onclick: (event) => event.target === event.currentTarget && close(), // the backdrop
  };
  const head = h("div.dialog-head", {}, h("h2", {}, title), localButton(page.phrases.close, close));
  return h("dialog.dialog", props, h("div.dialog-body", {}, head, content));
}
