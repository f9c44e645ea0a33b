// Homework: the teacher's screen, and the pupil's at the end.

import "../css/homework.css";
import { action, localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { fullScreen, toolBar } from "../../board/js/frame.js";
import { invitation } from "../../multiplayer/js/lobby.js";
import { outcomeCard, solutionCard } from "./pupil.js";

/** @param {Page<FinishedScene>} page */
export function finished(page) {
  const { outcome, handingIn, solutionsTitle, solutions } = page.scene;
  return h(
    "div.board.quiz",
    {},
    toolBar(page),
    h(
      "div.quiz-column",
      {},
      outcomeCard(outcome),
      handingIn && handInCard(page, handingIn),
      solutionsTitle && h("h2", {}, solutionsTitle),
      solutions.map(solutionCard),
    ),
  );
}

/**
 * @param {Page<FinishedScene>} page
 * @param {HandingInScene} scene
 */
function handInCard(page, scene) {
  const { title, help, result, save, another, startAgain } = scene;
  return h(
    "div.homework-card.panel",
    {},
    h("h2", {}, title),
    h("p", {}, help),
    copyable(page, result, title, scene, action(page, save)),
    h("details", {}, h("summary", {}, another), action(page, startAgain)),
  );
}

function copyable(page, value, label, { copy, copied }, ...more) {
  const onfocus = ({ target }) => target.select();
  const copying = ({ target }) => {
    target.parentNode.previousSibling.select();
    // Not navigator.clipboard, which a classroom's plain HTTP server does not have.
    page.set({ copied: document.execCommand("copy") && value });
  };
  const props = { key: "copy", is: { primary: true } };
  const copier = localButton(page.local.copied === value ? copied : copy, copying, props);
  return [
    h("textarea.field.copyable", { readonly: "", rows: 3, value, "aria-label": label, onfocus }),
    h("div.buttons", {}, copier, more),
  ];
}

/** @param {Page<FollowingScene>} page */
export function following(page) {
  const { reach } = page.scene;
  const here = page.scene.invitation && invitation(/** @type {Page<any>} */ (page));
  const sides = [here && h("p.tip", {}, reach), atHome(page), collecting(page), progressCard(page)];
  return h(
    "div.board.quiz",
    {},
    toolBar(page, fullScreen(page)),
    h(
      "div.homework",
      {},
      here && h("div.lobby-tables", { key: "here", is: { hosting: true } }, here),
      h("div.homework-sides", {}, sides),
    ),
  );
}

/**
 * Names wait to be asked for, since the QR code puts this screen on the projector.
 * @param {Page<FollowingScene>} page
 */
function progressCard(page) {
  const { title, lines, showNames, hideNames } = page.scene.progress;
  const { named } = page.local;
  const toggle = () => page.set({ named: !named, removing: null });
  const naming = localButton(named ? hideNames : showNames, toggle, { key: "names" });
  return h(
    "div.homework-card.homework-progress.panel",
    { key: "progress" },
    h("h2", {}, title),
    lines.length > 0 && [h("div.buttons", {}, naming), named && progressTable(page)],
  );
}

/** @param {Page<FollowingScene>} page */
function progressTable(page) {
  const { columns, lines, help } = page.scene.progress;
  const choose = (name) => () => page.set({ removing: name });
  const rows = lines.map(({ name, done, share, first, missed }) =>
    h(
      "tr",
      { key: name },
      h("th", { scope: "row" }, h("button.cite", { type: "button", onclick: choose(name) }, name)),
      h("td.homework-done", { style: `--share:${share}` }, share === 1 && "✓ ", done),
      h("td", {}, first),
      h("td", {}, missed),
    ),
  );
  const head = columns.map((column) => h("th", { scope: "col" }, column));
  const removing = lines.find(({ name }) => name === page.local.removing);
  const keep = localButton(page.phrases.keep, choose(null));
  return [
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
    removing
      ? h("div.buttons", {}, action(page, removing.remove, choose(null)), keep)
      : h("p.aside", {}, help),
  ];
}

/** @param {Page<FollowingScene>} page */
function atHome(page) {
  const { title, form, link, linkLabel, notes } = page.scene.atHome;
  return h(
    "div.homework-card.panel",
    { key: "home" },
    h("h2", {}, title),
    form && siteForm(page, form),
    link && copyable(page, link, linkLabel, page.scene.atHome),
    notes.map((note) => h("p.aside", {}, note)),
  );
}

/**
 * @param {Page<FollowingScene>} page
 * @param {SiteForm} form
 */
function siteForm(page, { label, address, use }) {
  const onsubmit = (event) => {
    event.preventDefault();
    page.send({ do: "use_site", address: event.target.elements.address.value });
  };
  const field = h("input.field", { name: "address", inputmode: "url", value: address });
  return h(
    "form.homework-site",
    { onsubmit },
    h("label.labelled", {}, h("span", {}, label), field),
    h("button.button", {}, use),
  );
}

/** @param {Page<FollowingScene>} page */
function collecting(page) {
  const { title, label, read, files, mostBytes, receipts, warning } = page.scene.collecting;
  const send = (pasted) => page.send({ do: "collect", pasted: pasted.slice(0, mostBytes + 1) });
  const onsubmit = (event) => {
    event.preventDefault();
    send(event.target.elements.pasted.value);
    event.target.reset();
  };
  const onchange = async ({ target }) => {
    const texts = [...target.files].map((file) => file.slice(0, mostBytes + 1).text());
    target.value = ""; // so that the same files can be chosen again
    if (texts.length) send((await Promise.all(texts)).join("\n"));
  };
  const chooser = h("input.unseen", { type: "file", multiple: true, onchange });
  const field = h("textarea.field", { name: "pasted", rows: 3, spellcheck: "false" });
  return h(
    "form.homework-card.panel",
    { onsubmit },
    h("h2", {}, title),
    h("label.labelled", {}, h("span", {}, label), field),
    h("div.buttons", {}, h("button.button", {}, read), h("label.button", {}, files, chooser)),
    h(
      "div.homework-receipts",
      { role: "status" },
      receipts.map((it) =>
        h("p", { is: { wrong: it.isProblem } }, it.isProblem ? "✗ " : "✓ ", it.text),
      ),
    ),
    h("p.aside", {}, warning),
  );
}
